"""Proposals, decisions, reviews and the audit chain."""
