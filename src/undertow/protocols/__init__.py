"""The published methods. Each folder holds an episode loop, an analysis and its data files."""
