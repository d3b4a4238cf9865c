"""Word lists that `tools/word_lists.py` writes. They are modules, so that the manifest pins them."""
