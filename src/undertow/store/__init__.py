"""The run file: its format, its journal and its tidy tables."""
