"""The privacy guard: what a field is, and what may be stored of its values."""
