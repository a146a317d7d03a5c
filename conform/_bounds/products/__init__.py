"""Sums of products: matrix products, convolutions and plain sums. docs/rules.md derives them."""
