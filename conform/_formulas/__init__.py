"""What each op means, written once in NumPy. Op records and the frontends' rules call these."""
