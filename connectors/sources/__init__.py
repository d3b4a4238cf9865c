"""Back ends that records are read from."""
