"""A run's findings: each protocol's own analysis, and the parts that all of them share."""
