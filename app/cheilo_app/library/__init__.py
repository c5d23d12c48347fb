"""The case library's screens."""
