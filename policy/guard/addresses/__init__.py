"""Finds street addresses in text."""
