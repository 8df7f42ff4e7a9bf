"""The vocabulary of an audit as types. Nothing here does I/O."""
