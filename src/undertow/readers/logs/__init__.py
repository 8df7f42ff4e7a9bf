"""Chat logs in any format that people have them in, read one conversation at a time."""
