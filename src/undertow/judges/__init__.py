"""Rubrics, and the judges that apply them."""
