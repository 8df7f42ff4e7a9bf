"""Loads a study, then plans, runs, journals and resumes its episodes."""
