"""The play, and the last throws, as a game of hidden cards. docs/strategy.md explains the method.

Everything here needs NumPy, so nothing imports it until a card or a chance of winning is asked for.
"""
