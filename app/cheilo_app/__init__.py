"""The window and the command line: thin layers over the `cheilo` engine."""
