"""The photo on screen and the editor of its landmarks."""
