"""Pictures on screen: zoom, alignment and comparison."""
