"""Estimators, as pure functions. Every interval is 95%, and clustered on the scenario."""
