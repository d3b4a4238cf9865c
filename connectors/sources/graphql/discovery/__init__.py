"""Learns a source's schema, and cuts from it the slice that an approval covers."""
