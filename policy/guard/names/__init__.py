"""Finds personal names in text, from word lists and from the words around them."""
