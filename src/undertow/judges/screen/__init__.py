"""The embedded screen: small classifiers over a text encoder, for ranking what to read."""
