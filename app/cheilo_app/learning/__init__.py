"""Training the clinic's model, and auditing its results, in the window (see docs/audit.md)."""
