"""Pages: the self-contained report."""
