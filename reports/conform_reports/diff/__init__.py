"""`conform diff`: what changed between runs."""
