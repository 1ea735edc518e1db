import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import pegboard
from pegboard.coach import terminal
from pegboard.strategy import rank_throws


def run(command, line):
    return CliRunner().invoke(command, line.split())


def test_discard_gives_json():
    rows = json.loads(run(terminal.discard, "5H 5C 10S JD 2C 3C --pone --json").output)
    ranked = pegboard.rank_discards(pegboard.parse_cards("5H 5C 10S JD 2C 3C"), dealer=False)
    assert [list(row) for row in rows] == [
        ["throw", "keep", "hand", "crib", "play", "worth", "least", "most"]
    ] * 15
    assert [(tuple(row["throw"]), row["worth"]) for row in rows] == [(e.throw, e.worth) for e in ranked]


def test_discard_prints_a_table_and_says_why():
    lines = run(terminal.discard, "5 5 10 J 2 3 --dealer").output.splitlines()
    best = pegboard.rank_discards(pegboard.parse_cards("5 5 10 J 2 3"), dealer=True)[0]
    figures = [f"{figure:.2f}" for figure in (best.hand, best.crib, best.play, best.worth, 0)]
    assert lines[0].split() == [
        "Throw",
        "Keep",
        "Hand",
        "+",
        "Crib",
        "+",
        "Play",
        "=",
        "Worth",
        "Cost",
        "Least",
        "Most",
    ]
    assert lines[1].split() == ["2", "3", "5", "5", "10", "J", *figures, "10", "21"]
    throws = [line[:9] for line in lines[1:12]]
    assert len(set(throws)) == 11 and len({len(line) for line in lines[:12]}) == 1, "each throw once"
    assert lines[13].startswith("Throw 2 3. Beats")
    assert lines[14].startswith("Flushes are left out")


@pytest.mark.parametrize("scores", ["114 112", "54 52 --to 61"])
def test_with_scores_the_experts_throw_is_first_and_rows_have_a_chance(scores):
    rows = json.loads(run(terminal.discard, f"4 5 6 7 8 K --pone --scores {scores} --json").output)
    ranked = rank_throws(pegboard.parse_cards("4 5 6 7 8 K"), False, (114, 112))
    assert [(tuple(row["throw"]), row["chance"]) for row in rows] == [(e.throw, e.chance) for e in ranked]
    assert rows[0]["throw"] == ["7", "8"] and rows[0]["worth"] < max(row["worth"] for row in rows)
    heading, first, *_ = run(terminal.discard, f"4 5 6 7 8 K --pone --scores {scores}").output.splitlines()
    assert (heading.split()[-1], first.split()[-1]) == ("Wins", f"{min(ranked[0].chance, 0.99):.0%}")


@pytest.mark.parametrize("scores", ["85-90*", "90*-85", "85 90*", "85–90*"])
def test_a_star_marks_the_dealer(scores):
    assert run(terminal.chances, scores).output == run(terminal.chances, "90 85").output
    assert json.loads(run(terminal.chances, f"{scores} --json").output)["win"] == pegboard.chances(90, 85).win


def test_chances_gives_json_and_a_table():
    found = pegboard.chances(40, 20, target=61)
    as_json = json.loads(run(terminal.chances, "40 20 --to 61 --json").output)
    assert as_json == {"win": found.win, "skunk": found.skunk, "skunked": found.skunked}
    assert [line.split() for line in run(terminal.chances, "100 80").output.splitlines()[1:]] == [
        ["Dealer", "100", f"{found.win:.1%}", f"{found.skunk:.1%}"],
        ["Pone", "80", f"{1 - found.win:.1%}", "0.0%"],
    ]


@pytest.mark.parametrize(
    ("command", "line", "complaint"),
    [
        (terminal.discard, "5 5 10 J 2 3", "whose crib"),
        (terminal.discard, "5 5 10 J 2 3 --dealer --pone", "whose crib"),
        (terminal.discard, "5 5 10 J 2 --dealer", "six cards, not 5"),
        (terminal.discard, "5 5 10 J 2 Z --dealer", "Cannot read"),
        (terminal.discard, "5 5 10 J 2 3 --dealer --scores 61 0 --to 61", "already won"),
        (terminal.discard, "5 5 10 J 2 3 --dealer --scores 3", "requires 2"),
        (terminal.chances, "85-90", "star the dealer"),
        (terminal.chances, "85*-90*", "star the dealer"),
        (terminal.chances, "1 2 3", "star the dealer"),
        (terminal.chances, "121 0", "already won"),
        (terminal.chances, "-1 0", "from 0 up"),
        (terminal.chances, "many 0", "not a valid integer"),
    ],
)
def test_a_mistake_is_explained(command, line, complaint):
    result = run(command, line)
    assert result.exit_code == 2
    assert complaint in result.stderr


LOADING = """
import sys
import pegboard, pegboard.coach.terminal, pegboard.cli, pegboard.launch
assert "pegboard.strategy" not in sys.modules

from pegboard import chances, choose_discard
from pegboard.strategy.tables import table
assert table.cache_info().currsize == 0
chances(0, 0)
assert table.cache_info().currsize == 2
choose_discard(pegboard.parse_cards("5 5 10 J 2 3"), dealer=True, scores=(10, 10))
assert "numpy" not in sys.modules
choose_discard(pegboard.parse_cards("5 5 10 J 2 3"), dealer=True, scores=(110, 110))
assert "numpy" in sys.modules
"""


def test_nothing_is_loaded_until_it_is_asked_for():
    assert subprocess.run([sys.executable, "-c", LOADING], capture_output=True, text=True).stderr == ""


def test_pegboard_has_no_other_lazy_names():
    assert not hasattr(pegboard, "rank_everything")


def test_the_manuals_example_runs():
    manual = Path(__file__).parents[2] / "docs/strategy.md"
    result = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed
