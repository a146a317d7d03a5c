"""References as people write them with torch: each is a function that makes one, and its shapes."""

import torch
import torch.nn.functional as F
from torch import nn

ROWS, LINE, IMAGE, VOLUME = (6, 40), (2, 4, 19), (2, 4, 9, 10), (2, 4, 5, 6, 7)
LABELS = torch.tensor([3, 0, 39, 7, 7, 12])


def chain(*layers):
    return nn.Sequential(*layers)


def in_place(x):
    y = torch.zeros_like(x)
    y[:, ::2] = x[:, 1::2] * 2
    y[1].add_(x[0]).relu_()
    y.t()[3] = 1
    return y


def rope(x):
    angles = torch.arange(6)[:, None] * 10000 ** (-torch.arange(20) / 20)
    a, b = x.chunk(2, -1)
    return torch.cat([a * angles.cos() - b * angles.sin(), a * angles.sin() + b * angles.cos()], -1)


def trained(norm):
    norm.running_mean.normal_()
    norm.running_var.uniform_(0.5, 2)
    return norm.eval()


def gelu(x):
    """With AVX-512, oneDNN's GELU gives NaN for Inf, so this is torch's own kernel."""
    with torch.backends.mkldnn.flags(enabled=False, allow_tf32=None):
        return F.gelu(x)


ACTIVATIONS = """ReLU ReLU6 LeakyReLU PReLU ELU SELU CELU SiLU Mish Sigmoid Tanh Hardtanh
    Hardsigmoid Hardswish Softplus Softsign LogSigmoid Tanhshrink Softshrink GLU""".split()  # noqa: SIM905
LOSSES = ["MSELoss", "L1Loss", "SmoothL1Loss", "HuberLoss", "BCEWithLogitsLoss", "SoftMarginLoss"]

MODULES = {
    **{name: (getattr(nn, name), ROWS) for name in ACTIVATIONS},
    **{name: (getattr(nn, name), ROWS, ROWS) for name in LOSSES},
    "GELU": (lambda: gelu, ROWS),
    "gelu tanh": (lambda: nn.GELU("tanh"), ROWS),
    "softmax": (lambda: nn.Softmax(1), IMAGE),
    "log_softmax": (lambda: nn.LogSoftmax(-1), ROWS),
    "logsumexp": (lambda: lambda x: x.logsumexp(1), IMAGE),
    "cross entropy": (lambda: lambda x: F.cross_entropy(x, LABELS, label_smoothing=0.1), ROWS),
    "kl": (
        lambda: lambda x, y: F.kl_div(x.log_softmax(1), y.softmax(1), reduction="sum"),
        ROWS,
        ROWS,
    ),
    "cosine": (nn.CosineSimilarity, ROWS, ROWS),
    "triplet": (nn.TripletMarginLoss, ROWS, ROWS, ROWS),
    "linear": (lambda: nn.Linear(19, 33), LINE),
    "bilinear": (lambda: lambda x, y: torch.einsum("bi,bj,cj->bic", x, y, y), ROWS, ROWS),
    "bmm": (lambda: lambda x, y: torch.bmm(x, y.mT).tril(), LINE, LINE),
    "mv": (lambda: lambda x, y: torch.diag(x @ y[0]) @ y, ROWS, ROWS),
    "conv1d": (lambda: nn.Conv1d(4, 6, 3, 2, 2, 3), LINE),
    "conv2d": (lambda: nn.Conv2d(4, 6, (3, 2), (1, 2), (2, 1), groups=2), IMAGE),
    "conv2d same": (lambda: nn.Conv2d(4, 4, 3, padding="same", padding_mode="reflect"), IMAGE),
    "conv3d": (lambda: nn.Conv3d(4, 8, 3, padding=1, groups=4, bias=False), VOLUME),
    "transposed1d": (lambda: nn.ConvTranspose1d(4, 3, 3, 2, 5, 1, dilation=2), LINE),
    "transposed2d": (lambda: nn.ConvTranspose2d(4, 6, (3, 4), (2, 3), 1, (1, 2), groups=2), IMAGE),
    "transposed3d": (lambda: nn.ConvTranspose3d(4, 2, 3, 2, 1), VOLUME),
    "max_pool1d": (lambda: nn.MaxPool1d(4, 2, 2, 3), LINE),
    "max_pool2d": (lambda: nn.MaxPool2d(3, 2, 1, ceil_mode=True), IMAGE),
    "max_pool3d": (lambda: nn.MaxPool3d(2), VOLUME),
    "avg_pool1d": (lambda: nn.AvgPool1d(4, 3, 1), LINE),
    "avg_pool2d": (lambda: nn.AvgPool2d(3, 2, 1, True, False), IMAGE),
    "avg_pool3d": (lambda: nn.AvgPool3d(3, 2, 1, True), VOLUME),
    "adaptive avg": (lambda: nn.AdaptiveAvgPool2d((4, 3)), IMAGE),
    "adaptive max": (lambda: nn.AdaptiveMaxPool3d(2), VOLUME),
    "upsample": (
        lambda: chain(nn.Upsample(scale_factor=2, mode="bilinear"), nn.PixelShuffle(2)),
        IMAGE,
    ),
    "unfold": (lambda: lambda x: F.unfold(x, 2).unfold(1, 3, 2) * 3, IMAGE),
    "layer_norm": (lambda: nn.LayerNorm([9, 10]), IMAGE),
    "rms_norm": (lambda: nn.RMSNorm(40), ROWS),
    "group_norm": (lambda: nn.GroupNorm(2, 4), IMAGE),
    "instance_norm": (lambda: nn.InstanceNorm2d(4), IMAGE),
    "batch_norm": (lambda: nn.BatchNorm3d(4), VOLUME),
    "batch_norm eval": (lambda: trained(nn.BatchNorm2d(4)), IMAGE),
    "normalize": (lambda: lambda x: F.normalize(x, 1.0) + x / torch.norm(x) + x.std(), ROWS),
    "scans": (lambda: lambda x: x.flip(1).cumsum(1) + x.cumprod(0), ROWS),
    "extremes": (lambda: lambda x: (*x.max(1), x.argmin(0), *x.topk(3), *x.sort(0, True)), ROWS),
    "indexing": (lambda: lambda x: x.gather(1, LABELS[:, None]) + x[LABELS < 99][:, LABELS], ROWS),
    "scatter": (
        lambda: lambda x: x.index_add(1, LABELS, x[:, :6]).scatter(1, LABELS[None], 2),
        ROWS,
    ),
    "masks": (lambda: lambda x: x.masked_fill(x < 0, 0.1).clamp(max=1).roll(1, 0), ROWS),
    "in place": (lambda: in_place, ROWS),
    "rope": (lambda: rope, ROWS),
    # With fewer keys than a vector has lanes, torch gives zero for a NaN query.
    "attention": (
        lambda: lambda q, k: F.scaled_dot_product_attention(q, k, k, is_causal=True),
        (2, 2, 17, 10),
        (2, 2, 17, 10),
    ),
    "encoder": (lambda: nn.TransformerEncoderLayer(10, 2, 16, batch_first=True).eval(), (2, 5, 10)),
    "lstm": (lambda: nn.LSTM(19, 8), LINE),
    "mlp": (
        lambda: chain(nn.Linear(40, 64), nn.GELU(), nn.Dropout().eval(), nn.Linear(64, 9)),
        ROWS,
    ),
    "block": (
        lambda: chain(
            nn.Conv2d(4, 8, 3),
            nn.BatchNorm2d(8),
            nn.ReLU(True),
            nn.MaxPool2d(2),
            nn.Flatten(),
            nn.Linear(96, 5),
        ),
        IMAGE,
    ),
}
