"""The frame of the window and its look. Imports no part of the engine that is slow to load."""
