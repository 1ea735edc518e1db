"""Commands are values: each survives being written and read, and a misspelt one is a type error."""

from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pegboard.cards.card import Card
from pegboard.cards.suits import FACTS
from pegboard.game import commands as say
from pegboard.game.entries import Hand
from pegboard.game.house import CLAIMS, COLOURS
from pegboard.game.keys import Key
from pegboard.game.people import tidy_name
from pegboard.language.reading import read
from pegboard.language.usage import USAGE
from pegboard.language.writing import write
from tests.referee import PACK

colour = st.sampled_from(COLOURS)
card = st.sampled_from(PACK).flatmap(lambda name: st.sampled_from([Card(name), Card(name[0])]))
letters = st.characters(exclude_categories=["Cc", "Cs"], exclude_characters="\ufffd")
name = st.text(letters, max_size=8).map(tidy_name)
back = st.integers(1, 9)


def maybe(strategy):
    return st.none() | strategy


def cards(least):
    return st.lists(card, min_size=least, max_size=5, unique_by=lambda each: each.rank).map(tuple)


facts = st.sets(st.sampled_from(FACTS)).map(lambda said: tuple(fact for fact in FACTS if fact in said))
hand = st.builds(Hand, cards(0), facts, st.booleans(), maybe(st.integers(0, 29)))
new_game = st.builds(
    say.NewGame,
    target=maybe(st.integers(1, 121)),
    dealer=maybe(colour),
    players=maybe(st.integers(2, 4)),
    claims=maybe(st.sampled_from(CLAIMS)),
    match=maybe(st.integers(0, 99)),
    cards=maybe(st.sampled_from([5, 6])),
    points=maybe(st.sampled_from(["usual", "club", "plain"])),
    starts=st.dictionaries(colour, st.integers(0, 120)).map(lambda starts: tuple(starts.items())),
    against=maybe(st.sampled_from(["easy", "club", "expert", "nobody"])),
    seed=maybe(st.integers(0, 2**62)),
    names=st.dictionaries(colour, name).map(lambda names: tuple(names.items())),
)
FIELDS = {
    say.SetDealer: [colour],
    say.CutForDeal: [cards(1)],
    say.Peg: [colour, st.integers(-99, 99).filter(bool)],
    say.Cut: [card],
    say.Throw: [cards(1)],
    say.Hint: [cards(0)],
    say.Advise: [cards(1), maybe(colour)],
    say.Threw: [colour, cards(1), maybe(st.sampled_from(["dealer", "pone"]))],
    say.Practise: [maybe(st.integers(0, 29))],
    say.Credit: [st.integers(1, 99999), colour, name.filter(bool)],
    say.Rename: [name.filter(bool), name.filter(bool)],
    say.Unjoin: [name],
    say.EnterResult: [
        st.tuples(name, name),
        st.tuples(st.integers(0, 121), st.integers(0, 121)),
        maybe(st.dates().map(str)),
        maybe(st.integers(1, 2_000_000)),
    ],
    say.SetClock: [st.sampled_from(["2026-03-14T19:30-05:00", "2027-01-01T00:00:59Z"])],
    say.LeaveOut: [st.integers(1, 99999), st.booleans()],
    say.Lay: [cards(1)],
    say.Show: [maybe(colour), hand],
    say.PegHand: [colour, hand],
    say.Check: [colour, hand],
    say.Count: [hand],
    say.SetStarter: [card, st.booleans()],
    say.AmendCards: [back, hand],
    say.AmendSuits: [back, st.sampled_from(FACTS)],
    say.AmendDealer: [colour],
    say.AmendPlay: [cards(1).flatmap(lambda laid: st.permutations([*laid, None, None])).map(tuple)],
    say.Help: [maybe(st.sampled_from(list(USAGE)))],
    say.Name: [colour, name, st.booleans()],
    say.SetLevel: [st.sampled_from(["brightness", "volume"]), st.integers(1, 5)],
    say.Press: [st.sampled_from(get_args(Key))],
}
FAMILIES = (say.Command, say.GameCommand, say.Errand)
KINDS = [kind for family in FAMILIES for kind in family.__subclasses__() if kind not in FAMILIES]
COMMANDS = {kind: st.builds(kind, *FIELDS.get(kind, [])) for kind in KINDS} | {
    say.NewGame: new_game,
    say.Amend: st.builds(say.Amend, back, maybe(st.integers(0, 99)))
    | st.builds(say.Amend, back, colour=colour),
}


@pytest.mark.parametrize("kind", COMMANDS, ids=lambda kind: kind.__name__)
@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_a_command_survives_being_written_and_read(kind, data):
    command = data.draw(COMMANDS[kind])
    assert read(write(command)) == command


def test_a_new_game_with_no_match_is_not_the_end_of_one():
    assert read(write(say.NewGame(match=0))) == say.NewGame(match=0) != read("match 0")


def test_misspelt_fields_and_words_are_type_errors(tmp_path):
    from mypy import api

    (tmp_path / "slips.py").write_text(
        "from pegboard.game.commands import Peg, Press\n"
        "from pegboard.game.game import Game\n"
        "from pegboard.game.values import replace\n"
        "replace(Game().position, lsot=True)\n"
        "print(Game().rules.claims == 'mugins')\n"
        "Peg('rde', 2), Press('okay')\n"
        "replace(Game().position, lost=True)\n"
    )
    cache = Path(__file__).parents[2] / ".mypy_cache"
    said, *_ = api.run(["--strict", f"--cache-dir={cache}", str(tmp_path / "slips.py")])
    assert [line.split(":")[1] for line in said.splitlines() if ": error:" in line] == ["4", "5", "6", "6"]
