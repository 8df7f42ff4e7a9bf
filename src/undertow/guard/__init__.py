"""Checks a reply before the person sees it, and rewrites or replaces a risky one."""
