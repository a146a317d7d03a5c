"""What the built-in backends share. It is not public API."""
