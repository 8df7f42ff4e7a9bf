"""Reads files as people really save them, and names the place when one cannot be read."""
