"""Faults beneath ATen's CPU kernels, and a small program that meets them."""

import itertools
from contextlib import contextmanager

import torch
from torch import nn

aten = torch.ops.aten


@contextmanager
def planted(name, fault):
    """`fault(right, *args)` stands in for the op's kernel. `right` is the real one."""
    kernel = torch.library.get_kernel(f"aten::{name}", "CPU")

    def faulty(keys, *args, **kwargs):
        return fault(lambda *own, **more: kernel.call_boxed(keys, *own, **more), *args, **kwargs)

    with torch.library._scoped_library("aten", "IMPL") as library:
        library.impl(name, faulty, "CPU", with_keyset=True, allow_override=True)
        yield


def drops_terms(right, a, b):
    return right(a, b) if a.is_contiguous() else right(a[:, :-2], b[:-2])


def overwrites_repeats(right, grad, indices, rows, *_):
    table = grad.new_zeros(rows, grad.shape[-1])
    table[indices.flatten()] = grad.flatten(0, -2)
    return table


def loses_update(right, x, *args, **kwargs):
    channels_last = x.ndim == 4 and not x.is_contiguous()
    return x if channels_last else right(x, *args, **kwargs)


def biases_variance(right, x, weight, bias, mean, variance, training, momentum, eps):
    results = right(x, weight, bias, mean, variance.clone(), training, momentum, eps)
    variance.lerp_(x.var((0, 2, 3), correction=0), momentum)
    return results


def changes_input(right, grad, x, threshold):
    result = right(grad, x, threshold)
    grad[0, 0, 0, 0] += 1
    return result


def nan_in_call(number):
    calls = itertools.count(1)

    def fault(right, x, *args, **kwargs):
        result = right(x, *args, **kwargs)
        if next(calls) == number:
            result.view(-1)[5] = torch.nan
        return result

    return fault


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(20, 4)
        self.body = nn.Sequential(nn.Conv2d(4, 6, 3), nn.BatchNorm2d(6), nn.ReLU(), nn.Dropout(0.1))
        self.head = nn.Sequential(nn.Linear(6, 12), nn.GELU(), nn.Linear(12, 3))

    def forward(self, tokens):
        return self.head(self.body(self.embed(tokens).movedim(-1, 1)).mean((2, 3)))


def train(steps=2, size=8, **options):
    torch.manual_seed(0)
    net = Net().to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(net.parameters(), **options)
    for _ in range(steps):
        tokens, labels = torch.randint(20, (5, size, size)), torch.randint(3, (5,))
        nn.functional.cross_entropy(net(tokens), labels).backward()
        optimizer.step()
        optimizer.zero_grad()
    return torch.cat([x.detach().flatten().float() for x in net.state_dict().values()])
