"""Compiles a policy's mappings to record rules."""
