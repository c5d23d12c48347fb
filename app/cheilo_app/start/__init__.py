"""The first screen: ways to bring in a photo."""
