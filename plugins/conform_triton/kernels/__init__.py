"""Kernels as Triton's users write them. Reproducers quote them, so they must not use conform.

A kernel takes a pointer for each input and each output, and then keywords. Shapes and strides
are tuples, in elements. INDEX is the integer type of offsets.
"""
