"""Reads a graph from PostgreSQL with Apache AGE."""
