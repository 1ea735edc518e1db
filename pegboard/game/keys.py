"""The board's buttons and keys, by the names that `press` knows them by."""

from typing import Literal, get_args

from pegboard.game.house import COLOURS, Colour

RankKey = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"]
PegKey = Literal["red+1", "red+2", "red+5", "blue+1", "blue+2", "blue+5", "green+1", "green+2", "green+5"]
Key = Literal[RankKey, PegKey, "go", "back", "ok", "undo", "menu"]
Said = str | int | bool | None  # what a key says in answer to a question

PEG_BUTTONS = (1, 2, 5)
RANK_KEYS: tuple[Key, ...] = get_args(RankKey)
PAD_KEYS: tuple[Key, ...] = (*RANK_KEYS, "go", "back", "ok")
PEGS: dict[Key, tuple[Colour, int]] = dict(
    zip(get_args(PegKey), ((c, points) for c in COLOURS for points in PEG_BUTTONS), strict=True)
)
KEY_NAMES: dict[str, Key] = {key.lower(): key for key in get_args(Key)} | {"1": "A", "10": "T"}
COLOUR_KEYS: dict[Colour, Key] = {"red": "J", "blue": "Q", "green": "K"}


def label_of(key: str) -> str:
    """What is printed on a key."""
    return "10" if key == "T" else key.upper()
