"""A sample source, and a narrated walk through the lifecycle on it."""
