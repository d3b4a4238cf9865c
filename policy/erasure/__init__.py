"""Erasure: what is kept of one, what it takes out of a record, and how a later run knows it again."""
