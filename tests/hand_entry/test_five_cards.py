"""With five cards, four ranks are a crib, or a hand and its starter."""

import pytest

from tests.seat import Seat

PONE = "show 7 8 9 K"
BOTH = f"{PONE}; show 2 2 4"
ASKED = "asked"


@pytest.mark.parametrize(
    ("script", "keys", "read_as"),
    [
        ("peg red 1", "5 5 T Q blue+1", "hand"),  # there is no starter yet
        (BOTH, "5 5 T Q ok", "crib"),
        (BOTH, "5 5 T Q red+1", "crib"),
        (BOTH, "5 5 T Q go 6", ASKED),  # a count for nobody has no turn
        (f"{BOTH}; peg blue 1", "5 5 T Q red+1", ASKED),
        ("cut K; dealer unknown", "5 5 T K ok", ASKED),
        ("cut K", "5 5 T Q blue+1", "hand"),  # the pone has no crib
        (PONE, "5 5 T K red+1", "hand"),
        (PONE, "5 5 T Q red+1", ASKED),
        ("peg red 1; show 7 8 9 K", "5 5 T K red+1", ASKED),
        ("cut K; play 7 Q 8 4; go; go", "7 8 9 K ok", "hand"),
        ("cut K; play 7 Q 8 4; go; go", "5 5 T K ok", ASKED),  # nobody laid these
        ("cut K; play 7 Q 8 4; go; go", "5 5 T K blue+1", "hand"),
        (f"{BOTH}; peg blue 1", "2 5 T Q go 3 red+1", "hand"),
        (f"{BOTH}; peg blue 1", "2 5 T Q go 5 red+1 J", "crib"),
    ],
)
def test_how_four_ranks_are_read(script, keys, read_as):
    reply = Seat(f"new cards 5; {script}").press(keys)
    if read_as == ASKED:
        assert reply.asking.about == "crib"
    else:
        assert ("crib" if reply.verdict.crib else "hand") == read_as
