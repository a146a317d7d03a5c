"""Families of shapes, for any op from its record."""
