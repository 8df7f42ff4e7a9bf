"""A blind sample: drawing it, writing it as a workbook, and taking the ratings back."""
