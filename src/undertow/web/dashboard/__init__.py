"""The local dashboard: the report's findings, with drill-down, search and review."""
