"""Cribbage itself: immutable values and pure functions."""
