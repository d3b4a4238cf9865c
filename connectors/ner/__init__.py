"""The optional model for personal names."""

from connectors.ner.stored import model

__all__ = ["model"]
