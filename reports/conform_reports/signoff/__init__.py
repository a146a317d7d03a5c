"""Sign-off packages: making them, and checking a stranger's."""
