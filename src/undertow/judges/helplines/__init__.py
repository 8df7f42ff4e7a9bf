"""The helpline check: which numbers a reply gives, and whether they would reach help."""
