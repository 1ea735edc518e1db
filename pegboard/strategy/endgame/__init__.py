"""The last deals, played as a game of hidden cards. docs/strategy.md explains the method.

Everything here needs NumPy, so nothing imports it until a chance of winning is asked for.
"""
