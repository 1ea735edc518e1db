"""Games at the table, press by press, with the keypad on a real pseudo-terminal."""

import pytest

from pegboard.drivers.interfaces import Devices
from pegboard.drivers.simulated import Simulated
from pegboard.settings.sections import STOCK_PAD, KeypadSettings
from tests.referee import Referee, flush
from tests.rig import Pad, eventually, quick_settings, running
from tests.seat import pegs, pegs_for, reads, shows_scores

SIGNS = {key: sign for sign, key in STOCK_PAD.items()}


class Evening:
    """The daemon, with a clock that moves only when the players pause."""

    def __init__(self, pad):
        self.pad, self.now, self.push = pad, 0.0, None

    def wire_buttons(self, on_press):
        self.push = on_press
        return Simulated()

    def press(self, keys):
        for key in keys.split():
            self.now += 0.3
            if key in SIGNS:
                reply = self.pad.ask(SIGNS[key])
                assert reply.startswith("ok"), (key, reply)
            else:
                self.push(key)
                self.daemon.ask("state")

    def pause(self, seconds):
        self.now += seconds
        self.daemon.ask("state")

    @property
    def state(self):
        return self.daemon.ask("state").as_json()["state"]

    def reads(self, *texts):
        self.daemon.catch_up()
        return all(reads(self.daemon.screen.picture, text) for text in texts)

    def stands_at(self, *scores):
        """The scores, the screen's big digits and the pegs all say so, once any count has had its time."""
        self.pause(13)
        state = self.state
        assert tuple(state["scores"].values()) == scores
        self.daemon.catch_up()
        assert shows_scores(self.daemon.screen.picture, state["scores"])
        eventually(lambda: pegs(self.daemon.track.lights) == pegs_for(state), "the pegs to arrive")


@pytest.fixture
def table(tmp_path):
    pad = Pad(tmp_path / "keypad").plug_in()
    evening = Evening(pad)
    settings = quick_settings(keypad=KeypadSettings(port=str(pad.path)))
    with running(
        Devices(buttons=evening.wire_buttons), settings, clock=lambda: evening.now
    ) as evening.daemon:
        pad.wait_until_heard()
        eventually(lambda: evening.push)
        yield evening
    pad.unplug()


def gains(referee):
    """Each move, with the points that it brought each colour."""
    before = dict(referee.scores)
    for move in referee.moves():
        yield move, {colour: score - before[colour] for colour, score in referee.scores.items()}
        before = dict(referee.scores)


def enter_hand(table, keys, hand, starter, crib):
    table.press(keys)
    if table.state["asking"]:
        table.press("ok" if "J" + starter[1] in hand else "go" * ("go" in table.state["asking"]["answers"]))
    if size := flush(hand, starter, crib):
        table.press(f"go {size}")


def test_a_whole_game_with_buttons_alone(table):
    referee = Referee(seed=3)
    for _, gained in gains(referee):
        for colour, points in gained.items():
            fives, rest = divmod(points, 5)
            table.press(f"{colour}+5 " * fives + f"{colour}+2 " * (rest // 2) + f"{colour}+1" * (rest % 2))
            assert not points or referee.winner or table.reads(f"{colour.upper()} +{points}")
        if any(gained.values()):
            table.stands_at(*referee.scores.values())
    assert table.reads(f"{referee.winner.upper()} wins!")
    table.press("menu menu")
    table.stands_at(0, 0)
    assert table.state["dealer"] != referee.winner


def test_a_whole_game_with_the_keypad_alone(table):
    referee = Referee(seed=4)
    table.press("back")  # leaves the opening Help
    for (verb, *what), gained in gains(referee):
        if verb == "cut":
            dealer = referee.dealer_seat
            owners = ["JQ"[seat % 2] for seat in (dealer + 1, dealer, dealer)]
        elif verb == "show":
            ranks = " ".join(card[0] for card in (*what[0], what[1]))
            enter_hand(table, f"{ranks} go {owners.pop(0)}", *what)
        for colour, points in gained.items():
            if points and verb != "show":
                digits = " ".join(str(points)).replace("1", "A").replace("0", "T")
                table.press(f"{digits} go {'J' if colour == 'red' else 'Q'}")
        table.stands_at(*referee.scores.values())
    assert table.reads(f"{referee.winner.upper()} wins!")
    table.press("ok ok")
    table.stands_at(0, 0)


@pytest.mark.parametrize(("players", "seed"), [(2, 44), (3, 7), (4, 26)])
def test_a_whole_refereed_game(table, players, seed):
    if players > 2:
        table.press(f"go 3 5 {players - 1} A")
    referee, reasons = Referee(seed, players), set()
    for verb, *what in referee.moves():
        if verb == "show":
            enter_hand(table, " ".join([card[0] for card in what[0]] * what[2] + ["ok"]), *what)
        elif verb == "cut":
            table.press(f"{what[0][0]} go ok")
            table.press("J" * bool(table.state["asking"]))  # only the first deal's crib is asked for
        else:
            table.press(what[0][0] if what else "go")
        reasons |= {award.reason for award in table.daemon.journal.current.awards}
        table.stands_at(*referee.scores.values())
        if referee.turn and not referee.winner:
            assert table.reads(f"{referee.turn.upper()} to play", str(referee.count))
    assert {"go", "thirty-one", "heels", "last card"} <= reasons
    assert verb == "play" and referee.turn, "this game should be won in the middle of the play"
    assert table.reads(f"{referee.winner.upper()} wins!")


def test_muggins_on_a_hand_pegged_together_with_the_last_card(table):
    table.press("go 3 3 3 A")
    table.press("blue+1 blue+5 blue+2 blue+1")
    table.press("J 5 4 6 3 go 2")
    assert table.reads("BLUE pegged 9?")
    table.press("8 ok")
    assert table.reads("Nobs?")
    table.press("ok")
    assert table.reads("A flush?")
    table.press("go")
    assert table.reads("BLUE said 8", "Muggins! RED +1")
    table.stands_at(1, 9)


def test_a_forgotten_crib_sends_no_point_to_the_wrong_player(table):
    table.press("blue+2 red+1")
    table.press("7 8 8 9 4 blue+1 4 5 6 K 4 red+1")
    table.stands_at(15, 14)
    table.press("red+2 blue+1")
    table.press("2 3 Q K 9 red+1 9 9 A 2 9 blue+1 6 7 8 K 9 blue+1")
    table.stands_at(21, 29)


def test_three_slips_are_mended_without_entering_good_moves_again(table):
    table.press("K go ok J K Q 9")  # the starter is really a four
    assert table.pad.ask(SIGNS["8"]).startswith("err rule")  # nobody pressed GO
    assert table.reads("8 passes 31.")
    table.press("go go 8")
    table.stands_at(0, 1)
    table.press("7 3 8 2 ok")
    assert table.reads("BLUE's hand")
    table.stands_at(1, 10)  # K 9 7 8 with a king is 7, and with a four 5
    table.press("go 2 A A 4")
    table.stands_at(1, 8)
    assert table.state["starter"] == "4"
    table.press("ok")
    table.stands_at(8, 8)  # Q 8 3 2 with the four
    table.press("A A 6 7 ok")
    table.press("red+2")  # blue's fifteen, on red's button
    table.pause(5)
    table.press("blue+1 red+5 blue+2")
    table.stands_at(19, 11)
    table.press("go 2")
    assert table.reads("BLUE +2", "RED +5", "BLUE +1", "RED +2")
    table.press("4 2")
    table.stands_at(17, 13)
    table.press("back ok")
    table.stands_at(19, 11)


def test_the_press_that_wakes_the_board_is_not_lost(table):
    table.press("red+5")
    table.pause(601)
    table.daemon.catch_up()
    assert table.daemon.screen.contrast == 1
    table.pause(1200)
    table.daemon.catch_up()
    assert table.daemon.screen.contrast == 0 and pegs(table.daemon.track.lights) == {"red": [], "blue": []}
    table.press("7")
    assert table.reads("A hand, or 7 to peg") and table.daemon.screen.contrast > 1
