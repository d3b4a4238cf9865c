"""Checks Cypher on its syntax tree, and writes names into it safely."""
