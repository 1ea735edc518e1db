"""Drawn pictures of cards on tables, for training the reader and for testing it."""
