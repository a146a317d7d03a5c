"""Reproducers as a source of cases."""
