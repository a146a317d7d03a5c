"""Finds a cheap layer for each kernel that a GPU's libraries pick for the layers of models.

python benchmarks/choose_layers.py scan SECONDS FOLDER TABLE...    # on the GPU
python benchmarks/choose_layers.py choose FOLDER OUT.json

A table is a form and a dtype, such as `weight-gradient/bf16`. The scan launches layers of decoders
and of convolutional nets, which show how much time each kernel takes, and many cheaper shapes. The
probe `kernel-ladder` runs what is chosen. A released table never changes: add another file.
"""

import collections
import itertools
import json
import math
import os
import random
import sys
import textwrap
import time
from functools import partial
from pathlib import Path

import torch
from torch.nn import functional

from conform_probes.models.config import ModelConfig
from conform_probes.models.patterned import list_resnet_layers, to_product
from conform_probes.models.published import PUBLISHED
from conform_torch.evidence import from_names

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
DTYPES = {"bf16": torch.bfloat16, "f16": torch.float16, "tf32": torch.float32}
PRODUCTS = ("forward", "forward-bias", "input-gradient", "weight-gradient")
MOST_ELEMENTS = 1 << 28
MOST_COST = 5e9
# The share of each table's time that is to be covered.
SHARES = {"bf16": 0.99, "f16": 0.98, "tf32": 0.97}


def draw_size(rng, low, high, steps):
    step = rng.choice(steps)
    return -(-round(2 ** rng.uniform(math.log2(low), math.log2(high))) // step) * step


def draw_decoder(rng):
    if rng.random() < 0.4:
        return rng.choice(list(PUBLISHED.values()))
    depth, kv_heads = rng.choice([64, 128, 128]), rng.choice([2, 4, 8, 8, 16])
    hidden = draw_size(rng, 768, 8192, [depth * kv_heads])
    return ModelConfig(
        hidden_size=hidden,
        intermediate_size=draw_size(rng, 2.5 * hidden, 5.5 * hidden, [128, 256, 512]),
        vocab_size=draw_size(rng, 32_000, 200_000, [64, 128, 256]),
        num_attention_heads=hidden // depth,
        num_key_value_heads=rng.choice([kv_heads, kv_heads, hidden // depth]),
    )


def draw_products(rng, form):
    """Yield shapes M, N and K, each with whether a model has it."""
    while True:
        config, least = draw_decoder(rng), 1 if form.startswith("forward") else 512
        tokens = draw_size(rng, least, 16384, [1, 8, 512 if least > 1 else 8])
        tokens = rng.choice([tokens, 1 << tokens.bit_length() - 1])
        layers = [*config.projections(fused=rng.random() < 0.3), config.output_head()]
        for _, n, k, _ in layers:
            m, n, k = to_product(form, tokens, n, k)
            yield (m, n, k), True
            yield (m, n, rng.choice([128, 512, 1024])), False
            for _ in range(3):
                m = draw_size(rng, min(least, 64), 8192, [1, 8, 8, 64] if least == 1 else [8, 64])
                n = draw_size(rng, 128, min(1 << 17, (1 << 26) // m), [16, 64, 128, 256, 512])
                yield (m, n, rng.choice([128] * 5 + [512, 1024, 2048, 4096, 8192, 14336])), False


def draw_convolutions(rng, form):
    """Yield the images and then a layer, each with whether a model has it."""
    while True:
        images, side = (
            rng.choice([16, 32, 32, 64, 64, 128, 128, 256]),
            rng.choice([224] * 3 + [160, 256]),
        )
        for layer in list_resnet_layers(side):
            yield (images, *layer), True
            smaller = rng.choice(list_resnet_layers(rng.choice([64, 96, 128, 224, 224])))
            yield (draw_size(rng, 1, 64, [1, 2, 4]), *smaller), False


def draw_attention(rng, form):
    """Yield sequences, heads, KV heads, queries, keys and depth."""
    while True:
        depth, keys = (
            rng.choice([64, 64, 128, 128, 128, 96, 80, 256]),
            draw_size(rng, 32, 4096, [1, 128]),
        )
        queries = rng.choice([1, keys, keys]) if form == "attention" else keys
        yield (rng.choice([1, 4, 16]), 32, rng.choice([8, 32]), queries, keys, depth), True
        keys = draw_size(rng, 16, 1024, [1, 64])
        yield (
            (1, 4, rng.choice([1, 4]), min(queries, keys) if queries == 1 else keys, keys, depth),
            False,
        )


def count_work(form, shape):
    """The elements of the tensors, and the multiplications."""
    if form in PRODUCTS:
        m, n, k = shape
        return m * n + m * k + n * k, m * n * k
    if form.startswith("attention"):
        batch, heads, kv_heads, queries, keys, depth = shape
        return 2 * batch * depth * (
            heads * queries + kv_heads * keys
        ), 2 * batch * heads * queries * keys * depth
    images, inputs, outputs, side, size, stride = shape
    results = images * outputs * (side // stride) ** 2
    return (
        images * inputs * side**2 + results + inputs * outputs * size**2,
        results * inputs * size**2,
    )


def cost(form, shape, backward):
    """About the nanoseconds that a case takes on a CPU: bytes, arithmetic, and judging."""
    elements, multiplies = count_work(form, shape)
    judged = 0
    if form.startswith("attention"):
        judged = multiplies / shape[-1] * (50 + 400 * backward)
        if backward and shape[3] <= 128:  # one tile would test little
            return math.inf
    elif form not in PRODUCTS:
        images, inputs, outputs, side, size, stride = shape
        patch = 100 * outputs if backward else 5 * inputs * size**2
        judged = min(images, 5) * (side // stride) ** 2 * patch
    return 2e7 + (2 * elements + multiplies / 20) * (1 + 2 * backward) + judged


def mark():
    if DEVICE == "cuda":
        torch.cuda._sleep(1)


def launch(form, shape, memory):
    """Make the calls of one layer. A mark goes before each part that is chosen on its own."""

    def take(*sizes):
        return memory[: math.prod(sizes)].view(sizes)

    mark()
    if form in PRODUCTS:
        m, n, k = shape
        a = take(k, m).T if form == "weight-gradient" else take(m, k)
        if form.startswith("forward"):
            return functional.linear(a, take(n, k), take(n) if "bias" in form else None)
        return a @ take(k, n)
    if form.startswith("attention"):
        batch, heads, kv_heads, queries, keys, depth = shape
        sizes = (queries, heads), (keys, kv_heads), (keys, kv_heads)
        inputs = [take(batch, *size, depth).transpose(1, 2) for size in sizes]
        call = partial(functional.scaled_dot_product_attention, is_causal=queries > 1)
        call = partial(call, enable_gqa=heads != kv_heads)
    else:
        images, channels, outputs, side, size, stride = shape
        sizes = (images, side, side, channels), (outputs, size, size, channels)
        inputs = [take(*x).permute(0, 3, 1, 2) for x in sizes]
        inputs = inputs if form == "nhwc" else [take(*x.shape) for x in inputs]
        call = partial(functional.conv2d, stride=stride, padding=size // 2)
    inputs = [x.detach().requires_grad_(form != "attention") for x in inputs]
    result = call(*inputs)
    mark()
    return form == "attention" or torch.autograd.grad(result, inputs, result.detach())


def time_kernels(run):
    """Return the name and the microseconds of each kernel that a call launches, in order."""
    os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # or it prints each start and stop
    on_gpu = DEVICE == "cuda"
    with torch.autograd.profiler.profile(
        use_device=DEVICE if on_gpu else None, use_kineto=True
    ) as profile:
        run()
    kind = torch.autograd.DeviceType.CUDA if on_gpu else torch.autograd.DeviceType.CPU
    events = [x for x in profile.kineto_results.events() if x.device_type() == kind]
    return [(x.name(), x.duration_ns() / 1000) for x in sorted(events, key=lambda x: x.start_ns())]


def set_switches(dtype, as_users):
    """Users leave on the 16-bit partial sums that conform's backend turns off."""
    matmul = torch.backends.cuda.matmul
    matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = dtype == "tf32"
    matmul.allow_bf16_reduced_precision_reduction = as_users
    matmul.allow_fp16_reduced_precision_reduction = as_users


def scan_some(form, shapes, memory):
    """Return for each shape the kernels of each part, with their times; none if one was lost."""
    parts = []
    for name, spent in time_kernels(lambda: [launch(form, x, memory) is None for x in shapes]):
        if "spin_kernel" in name:
            parts.append(collections.Counter())
        elif parts:
            parts[-1].update(dict.fromkeys(from_names([name]).instructions, round(spent, 1)))
    each = 1 if form in PRODUCTS else 2
    is_whole = len(parts) == each * len(shapes)
    return [parts[at : at + each] for at in range(0, len(parts), each)] * is_whole


def scan(table, seconds, folder):
    (form, dtype), deadline = table.split("/"), time.monotonic() + seconds
    draw = (
        draw_products
        if form in PRODUCTS
        else draw_attention
        if "attention" in form
        else draw_convolutions
    )
    memory = torch.zeros(MOST_ELEMENTS, dtype=DTYPES[dtype], device=DEVICE)
    drawn = (x for x in draw(random.Random(0), form) if count_work(form, x[0])[0] < MOST_ELEMENTS)
    rows = 0
    with Path(folder, f"{form}.{dtype}.jsonl").open("w") as out:
        while time.monotonic() < deadline:
            some = dict(
                itertools.islice(
                    drawn, 500 if form in PRODUCTS else 6 if "attention" in form else 46
                )
            )
            # A shape is a candidate with conform's switches. A model's counts with a user's too.
            for as_users, shapes in (False, [*some]), (True, [x for x in some if some[x]]):
                set_switches(dtype, as_users)
                for shape, parts in zip(shapes, scan_some(form, shapes, memory), strict=False):
                    print(json.dumps([shape, as_users, parts]), file=out, flush=True)
                    rows += 1
    print(f"{table}: {rows} layers", flush=True)


def cost_on_gpu(form, shape):
    """Measured times are no use where several scans share the GPU."""
    elements, multiplies = count_work(form, shape)
    return elements + multiplies / 200


def weigh(form, shape, times):
    """A model's layer counts by its share of a step, whatever the number of tokens or images."""
    if form in PRODUCTS:
        m, n, k = shape
        return dict.fromkeys(times, n * (m if form == "weight-gradient" else k))
    if form.startswith("attention"):
        return dict.fromkeys(times, 1)
    return dict.fromkeys(times, cost_on_gpu(form, shape) / shape[0])


def choose_table(path, part, covered):
    """Return the shapes that cover the most time for their cost. `covered` gains their kernels."""
    form, dtype, _ = path.name.split(".")
    weights, cheapest = collections.Counter(), {}
    for shape, as_users, parts in map(json.loads, path.open()):
        # The models' convolutions have only a few batch sizes, so other large ones count too.
        if as_users or (form in ("nhwc", "nchw") and shape[0] >= 24):
            weights.update(weigh(form, shape, parts[part]))
        if not as_users and (price := cost(form, shape, part)) < MOST_COST:
            kernels = frozenset(parts[part])
            cheapest[kernels] = min(cheapest.get(kernels, (math.inf,)), (price, shape))

    def gain(kernels):
        return sum(weights[name] for name in kernels - covered) / weights.total()

    chosen, spent = [], 0
    while gain(weights.keys()) > 1 - SHARES[dtype]:
        best = max(cheapest, key=lambda kernels: gain(kernels) / cheapest[kernels][0])
        if not gain(best):
            break
        covered |= best
        chosen.append(cheapest[best][1])
        spent += cheapest[best][0]
    share = 1 - gain(weights.keys())
    print(f"{path.name}, part {part}: {len(chosen)} layers, {share:.1%}, {spent / 1e9:.1f} s")
    return sorted(chosen, key=lambda shape: cost(form, shape, part))


def choose(folder, out):
    """A kernel is chosen once for each dtype. Those of attention have one name in both."""
    tables, covered = {}, collections.defaultdict(set)
    forms = *PRODUCTS, "nhwc", "nchw", "attention", "attention-backward"
    for dtype, form in itertools.product(DTYPES, forms):
        if (path := Path(folder, f"{form}.{dtype}.jsonl")).exists():
            parts = {"nhwc": (0, 1), "nchw": (0, 1), "attention-backward": (1,)}.get(form, (0,))
            for part in parts:
                name = form + "-backward" * (part and "backward" not in form)
                if shapes := choose_table(path, part, covered[dtype]):
                    tables[f"{name}/{dtype.replace('tf32', 'f32')}"] = shapes
    rows = (f'"{name}": {json.dumps(x, separators=(",", ":"))}' for name, x in tables.items())
    text = ",\n".join(rows).replace("],[", "], [")
    lines = (
        x for row in text.splitlines() for x in textwrap.wrap(row, 100, break_on_hyphens=False)
    )
    Path(out).write_text("\n".join(["{", *lines, "}", ""]))


if __name__ == "__main__":
    if sys.argv[1] == "scan":
        for name in sys.argv[4:]:
            scan(name, float(sys.argv[2]), sys.argv[3])
    else:
        choose(*sys.argv[2:])
