"""Resolves vault://, env:// and file:// references."""
