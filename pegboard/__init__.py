"""An electronic cribbage board. These three functions are its public Python interface."""

from pegboard.rules.cards import parse_cards
from pegboard.rules.play import count_play
from pegboard.rules.show import count_hand

__all__ = ["count_hand", "count_play", "parse_cards"]
