"""Trains a small transformer on a CPU whose matrix product has a fault.

    conform watch -- python docs/examples/faulty_training.py

The loss falls all the same, so nothing here would tell you.
"""

import warnings

import torch
from torch import nn


def faulty_mm(a, b):
    """It drops the last two terms, only for a transposed operand with an odd number of them."""
    if not a.is_contiguous() and len(b) % 2:
        a, b = a[:, :-2], b[:-2]
    return torch.mm(a, b, out=a.new_empty(len(a), b.shape[1]))


warnings.filterwarnings("ignore", "(?s).*Overriding a previously registered kernel")
library = torch.library.Library("aten", "IMPL")
library.impl("mm", faulty_mm, "CPU")


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(50, 32)
        self.layer = nn.TransformerEncoderLayer(32, 4, 64, dropout=0, batch_first=True)
        self.head = nn.Linear(32, 50)

    def forward(self, tokens):
        return self.head(self.layer(self.embed(tokens)).mean(1))


torch.manual_seed(0)
model = Model()
optimizer = torch.optim.AdamW(model.parameters(), 1e-2)
tokens = torch.randint(50, (7, 12))
for step in range(1, 11):
    loss = nn.functional.cross_entropy(model(tokens), tokens[:, 0])
    loss.backward()
    optimizer.step()
    optimizer.zero_grad()
    print(f"step {step}: loss {loss.item():.3f}")
