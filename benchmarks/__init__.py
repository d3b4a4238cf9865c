"""Graphwarden's speed and memory, measured as whole processes beside a peer."""
