"""The plug is pulled on a card that keeps only what was flushed."""

import random

import pytest

from tests.machine.pi import eventually
from tests.machine.qemu import PowerLost

STATE = "/var/lib/pegboard"
CUTS = 20
# Each cut comes just after a reply (None), or inside a commit with this share of its sectors on the card.
MOMENTS = (None, 0, None, 0.5, 1)


# lgpio's polling and the lights' frames make an emulated processor slow to start, and store nothing.
BARE = """
buttons.enabled = false
buzzer.enabled = false
track.driver = "none"
voice.enabled = false
"""


@pytest.fixture
def pi(shared_pi):
    if not shared_pi.is_on:
        shared_pi.power_on()
        shared_pi.configure(BARE)
        shared_pi.shell("sync")
    return shared_pi


def play_a_little(pi, dice):
    pi.command("new")
    for _ in range(dice.randint(1, 30)):
        state = pi.command(f"peg {dice.choice(['red', 'blue'])} {dice.randint(1, 3)}")
    return state


def state_after_power_returns(pi):
    pi.power_on()
    return eventually(pi.state, "the page")


def run_as_the_service(pi, words):
    return pi.shell(f"runuser -u pegboard -- pegboard {words} --state-dir {STATE}")


def ruin_the_store(pi):
    """As a card may, when its power goes while it moves a block."""
    pi.shell(f"cd {STATE}; rm -f pegboard.db-*; shred --iterations=1 --exact pegboard.db")


def cut_inside_a_commit(pi, share_kept):
    """SQLite puts the salt from its log's header in every frame, so the card can tell a commit by it."""
    salt = pi.shell("od -An -tx1 -j16 -N8 /var/lib/pegboard/*.db-wal")
    pi.card.cut_power_at_flush(bytes.fromhex(salt), share_kept)
    with pytest.raises(PowerLost):
        pi.command("peg red 4")
    assert pi.card.was_ambushed


def test_no_move_that_was_answered_is_lost(pi):
    dice = random.Random(121)
    for cut in range(CUTS):
        answered = play_a_little(pi, dice)
        share_kept = MOMENTS[cut % len(MOMENTS)]
        if share_kept is not None:
            cut_inside_a_commit(pi, share_kept)
        state = state_after_power_returns(pi)
        print(f"Cut {cut + 1}, kept {share_kept}: answered {answered['scores']}, found {state['scores']}")
        red = answered["scores"]["red"]
        with_the_last_move = answered | {
            "scores": answered["scores"] | {"red": red + 4},
            "back_pegs": answered["back_pegs"] | {"red": red},
        }
        assert state == answered or (share_kept and state == with_the_last_move)
    assert "damaged" not in pi.shell("ls /var/lib/pegboard")
    history = run_as_the_service(pi, "export")
    assert "peg " in history


def test_a_backup_made_beside_the_board_outlasts_a_cut_and_replaces_a_ruined_store(pi):
    backup = f"{STATE}/by-hand.db"
    for line in ("new", 'name red "Ada"', "peg red 99", "peg red 22", "new", "peg blue 17"):
        backed_up = pi.command(line)
    history = run_as_the_service(pi, "history --json")
    assert "Ada" in history
    run_as_the_service(pi, f"backup {backup}")
    assert state_after_power_returns(pi) == backed_up  # nothing but the backup itself flushed that file

    pi.command("peg red 30")
    pi.shell("systemctl stop pegboard")
    ruin_the_store(pi)
    run_as_the_service(pi, f"restore {backup}")
    assert state_after_power_returns(pi) == backed_up
    assert run_as_the_service(pi, "history --json") == history
    assert pi.command("undo")["scores"] == {"red": 0, "blue": 0}


def test_the_same_cuts_do_lose_moves_with_synchronous_off(pi):
    """Shows that the test above can fail."""
    pi.shell(
        "cd /opt/pegboard/venv-*/lib/*/site-packages/pegboard\n"
        "files=$(grep -rl --include='*.py' 'synchronous = FULL' journal)\n"
        "sed -i 's/synchronous = FULL/synchronous = OFF/' $files\n"
        "systemctl restart pegboard; sync"
    )
    eventually(pi.state, "the page")
    dice = random.Random(121)

    def a_cut_loses_moves():
        answered = play_a_little(pi, dice)
        state = state_after_power_returns(pi)
        print(f"Answered {answered['scores']}, found {state['scores']}")
        return state["scores"] != answered["scores"]

    assert any(a_cut_loses_moves() for _ in range(CUTS))  # the kernel may happen to flush in time
