"""Games against the board, watched by the tests' own referee."""

import json
import random
import re
from contextlib import closing

import pytest

from pegboard.board.export import export
from pegboard.cards.card import PACK
from pegboard.coach.review import chances_by_deal, review
from pegboard.game.values import replace
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.scene import Cards, Scores
from pegboard.table.table import Table
from tests.referee import Referee, hand_points, pips, play_points
from tests.seat import Seat

LEVELS = ["easy", "club", "expert"]


def any_choice(seat, dice):
    solo = seat.state["solo"]
    if solo["waiting"] == "throw":
        return "throw " + " ".join(dice.sample(solo["hand"], 2))
    if solo["waiting"] == "card":
        return "play " + dice.choice([c for c in solo["hand"] if seat.state["count"] + pips([c]) <= 31])
    return "show"


def play_out(seat, seed=0):
    """Yields the deal before each of red's commands, with its reply."""
    dice = random.Random(seed)
    while seat.state["solo"]["waiting"]:
        deal = seat.journal.current.game.deal
        reply = seat.send(any_choice(seat, dice))
        assert not reply.error, reply.text
        yield deal, reply


class Watcher(Referee):
    """Follows the ordinary commands of each step, and holds every card and go to the rules."""

    def follow(self, line, dealt):
        verb, *cards = line.split()
        if verb == "cut":
            self.kept = [[card for card in six if card not in dealt.crib] for six in (dealt.red, dealt.blue)]
            assert [len(hand) for hand in self.kept] == [4, 4] and cards == [dealt.starter]
            self.hands, self.starter = [list(hand) for hand in self.kept], cards[0]
            self.pile, self.passed, self.seat = [], set(), 1 - self.dealer_seat
            self.to_show = [1 - self.dealer_seat, self.dealer_seat]
            self.peg(self.dealer_seat, 2 * (self.starter[0] == "J"))
        elif verb in ("play", "go"):
            self._turn(cards)
        elif verb == "show" and self.to_show:
            seat = self.to_show.pop(0)
            self.peg(seat, hand_points(self.kept[seat], self.starter, False))
        elif verb == "show":
            self.peg(self.dealer_seat, hand_points(dealt.crib, self.starter, True))
            self.dealer_seat = 1 - self.dealer_seat

    def _turn(self, cards):
        fitting = [card for card in self.hands[self.seat] if pips([*self.pile, card]) <= 31]
        if cards:
            assert cards[0] in fitting
            self.hands[self.seat].remove(cards[0])
            self.pile, self.last = [*self.pile, *cards], self.seat
            self.peg(self.seat, play_points(self.pile))
        else:
            assert not fitting
            self.passed.add(self.seat)
        still_in = [each for each in self._after(self.seat) if self.hands[each] and each not in self.passed]
        if pips(self.pile) == 31 or not still_in:
            self.peg(self.last, pips(self.pile) < 31)
            self.pile, self.passed = [], set()
            still_in = [each for each in self._after(self.last) if self.hands[each]]
        self.seat, self.count = (still_in or [None])[0], pips(self.pile)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(4))
def test_every_step_agrees_with_the_referee(level, seed):
    seat, watcher = Seat(f"new against {level} seed {seed}"), Watcher(seed)
    for deal, reply in play_out(seat, seed):
        dealt = next(each for each in reply.game.deals if each.number == deal.number).dealt
        for line in seat.journal.current.text.splitlines():
            watcher.follow(line, dealt)
        assert [seat.state[key] for key in ("scores", "count", "winner")] == [
            watcher.scores,
            watcher.count,
            watcher.winner,
        ]
        if seat.state["solo"]["waiting"] == "card":
            assert (watcher.seat, seat.state["solo"]["hand"]) == (0, watcher.hands[0])
    assert watcher.winner


@pytest.mark.parametrize("level", LEVELS)
def test_the_boards_choices_do_not_change_with_reds_unseen_cards(level):
    compared = 0
    for seed in range(12):
        seat, dice = (
            Seat(f"new against {level} seed {seed} dealer {('red', 'blue')[seed % 2]}"),
            random.Random(seed),
        )
        while seat.state["solo"]["waiting"] != "show":
            line, record = any_choice(seat, dice), seat.journal.current
            dealt, named = record.game.deal.dealt, line.split()
            laid = {entry.card for entry in record.game.deal.entries if hasattr(entry, "card")}
            free = [card for card in PACK if card not in (*dealt.red, *dealt.blue, dealt.starter)]
            swap = dict(
                zip([c for c in dealt.red if c not in (*laid, *named)], dice.sample(free, 6), strict=False)
            )
            red, crib = (tuple(swap.get(card, card) for card in cards) for cards in (dealt.red, dealt.crib))
            deal = replace(record.game.deal, dealt=replace(dealt, red=red, crib=crib))
            twin = Seat()
            twin.journal.push(replace(record, game=replace(record.game, deals=(deal,))))
            steps = [(each.send(line), each.journal.current)[1] for each in (seat, twin)]
            # Whether red must say go is for all to see, so only what comes before that is compared.
            first, other = (step.text.partition("\ngo")[0] for step in steps)
            assert first == other and len({step.game.deal.dealt.crib[2:] for step in steps}) == 1
            compared += bool(swap)
    assert compared > 40


def test_no_reply_screen_sound_or_export_shows_a_card_of_the_boards_early():
    seat = Seat("new against expert seed 5 to 61")
    steps, exported = [seat.journal.current], []
    for _, reply in play_out(seat):
        steps.append(seat.journal.current)
        deal = reply.game.deal
        seen = {getattr(entry, "card", None) for entry in deal.entries}
        hidden = {*deal.dealt.blue, deal.dealt.starter} - seen
        if reply.verdict and reply.verdict.crib:  # the last deal's cards may have been dealt again
            hidden -= {*reply.verdict.count.cards}
        said = [
            json.dumps(reply.as_json()),
            *(seat.send(line).text for line in ("hint", "state", "play 2 3", "show 2 3")),
        ]
        # An earlier deal's cards may have been dealt again, so only lines that are new are searched.
        lines = export(steps)[1:]
        assert lines[: len(exported)] == exported and lines[-1].split()[0] in (
            "new",
            "cut",
            "play",
            "go",
            "show",
        )
        new_lines, exported = lines[len(exported) :], lines
        if deal.entries:  # otherwise they end the last deal
            said += [*new_lines, steps[-1].text]
        for _ in range(12):
            panel, cue = seat.scene.panel, seat.paced_cue
            said += [repr(panel), repr(cue)]
            seat.wait(3)
        assert not hidden & set(re.findall(r"\b[2-9ATJQK][CDHS]\b", " ".join(said)))
    assert sum(line.startswith("# blue threw") for line in exported) >= 2, "the export was read in full"


def test_the_boards_moves_come_one_at_a_time_and_a_press_skips_the_wait():
    seat = Seat("new against club seed 3; throw 4D 5H; skip; play K")
    assert seat.state["count"] == 15 and seat.scores == (0, 2)
    assert (seat.scene.game.count, seat.scene.game.scores["blue"], seat.scene.pacing) == (14, 0, True)
    seat.wait(seat.table.deadline(seat.now) - seat.now)
    assert (seat.scene.game.count, seat.scene.game.scores["blue"]) == (15, 2) and isinstance(
        seat.scene.panel, Scores
    )
    assert seat.paced_cue.words == "Club lays the ace for 15, fifteen two."
    seat.press("ok")
    assert isinstance(seat.scene.panel, Cards) and seat.state["count"] == 15


def test_reds_own_move_is_shown_before_the_board_thinks(monkeypatch):
    from pegboard import strategy

    events, choose = [], strategy.choose_card

    def show(now):
        table.tick(now)
        events.append(table.scene(now).game.count)

    table = Table(Journal(), show=show)
    for line in ("new against club seed 3", "throw 4D 5H"):
        table.handle(line, 0)
    events.clear()
    monkeypatch.setattr(strategy, "choose_card", lambda *a: events.append("thinks") or choose(*a))
    table.handle("play K", 99)
    assert events[:2] == [14, "thinks"]


@pytest.mark.parametrize(
    ("before", "line", "said"),
    [
        ("state", "throw 9 K", "no 9"),
        ("state", "throw K K", "only one K"),
        ("state", "throw K", "two cards"),
        ("state", "play K", "Throw two"),
        ("state", "peg red 5", "it deals, pegs"),
        ("throw 4 5", "play 5", "no 5"),
        ("throw 4 5", "play KS", "no KS"),
        ("throw 4 5", "show", "lay a card"),
        ("throw 4 5; play K; play 8; play Q; play J", "show 2 3 4 5", "knows the cards"),
    ],
)
def test_what_red_cannot_do_changes_nothing(before, line, said):
    seat = Seat(f"new against club seed 3; {before}")
    record = seat.journal.current
    reply = seat.send(line)
    assert reply.error and said in reply.text and seat.journal.current == record


def test_a_card_that_passes_31_is_refused():
    for seed in range(9):
        seat = Seat(f"new against easy seed {seed} to 31")
        for _ in play_out(seat):
            state = seat.state
            too_high = [card for card in state["solo"]["hand"] if state["count"] + pips([card]) > 31]
            if too_high and state["solo"]["waiting"] == "card":
                assert "passes 31" in seat.send(f"play {too_high[0]}").text and seat.state == state
                return
    pytest.fail("no such moment came")


def holding(cards):
    from pegboard import parse_cards

    seat = Seat("new against club seed 3")
    record = seat.journal.current
    six = tuple(parse_cards(cards))
    others = [card for card in PACK if card not in six]
    deal = replace(
        record.game.deal,
        dealt=replace(record.game.deal.dealt, red=six, blue=tuple(others[:6]), starter=others[6]),
    )
    seat.journal.replace_top(replace(record, game=replace(record.game, deals=(deal,))))
    return seat


def test_a_rank_is_enough_unless_its_suit_matters():
    assert not holding("2H 4H 5C 5H 9S KD").send("throw 5 K").error
    assert "suit matters" in holding("2H 4H 5C 5H 9H KD").send("throw 5 K").text
    assert "suit matters" in holding("2H 4H 5C JC JH KD").send("throw J K").text
    for keys in ("5 K ok", "K 5 ok", "9 9 5 K ok", "2 5 K ok"):
        seat = holding("2H 4H 5C 5H 9H KD")
        seat.press(keys)
        assert seat.state["solo"]["hand"] == ["2H", "4H", "5H", "9H"], keys


def test_undo_and_a_restart_return_to_reds_choice_with_the_same_cards(tmp_path):
    with closing(Database(tmp_path)) as database:
        seat = Seat("new against expert", Journal(database))
        states = [seat.state]
        for _, _ in zip(range(10), play_out(seat), strict=False):
            states.append(seat.state)
            assert Seat(journal=Journal(Database(tmp_path))).state == seat.state
        for state in reversed(states[:-1]):
            seat.do("undo")
            assert seat.state == state
        assert [seat.state for _, _ in zip(range(10), play_out(seat), strict=False)] == states[1:]
    assert Seat("new against expert").state != Seat("new against expert; new").state


@pytest.mark.parametrize("claims", ["friendly", "muggins", "learn"])
@pytest.mark.parametrize("controls", ["keypad", "buttons"])
def test_a_whole_game_from_the_keys_alone_or_the_buttons_alone(controls, claims):
    seat, keypad = Seat(f"new to 31 claims {claims}"), controls == "keypad"
    seat.press("go 3 J 3 A" if keypad else "menu red+1 red+1 menu red+2 menu red+2 red+2 menu menu")
    assert seat.state["solo"]["level"] == "club"
    confirm = "ok" if keypad else "red+5"
    while not seat.state["winner"]:
        while seat.scene.pacing:
            assert seat.picture.getbbox()
            seat.wait(1)
        solo, line = seat.state["solo"], any_choice(seat, random.Random(0)).split()
        if keypad:
            keys = [card[0] for card in line[1:]]
        else:
            marked = seat.scene.panel.cursor  # the only card that fits, if just one does
            places = [-1 if marked is None else marked, *sorted(map(solo["hand"].index, line[1:]))]
            keys = [
                key
                for n in range(len(line) - 1)
                for key in ["red+1"] * (places[n + 1] - places[n]) + ["red+5"]
            ]
        before = seat.journal.current
        assert (
            seat.picture.getbbox() and not seat.press(" ".join(keys + [confirm] * (line[0] != "play"))).error
        )
        if seat.journal.current is before:
            assert claims != "friendly" and seat.reads("Count your") and line == ["show"]
            assert not seat.press("2 ok" if keypad else "red+2 menu").error
            assert seat.journal.current.text.endswith("claim 2")
    seat.wait(30)
    assert [seat.wait(9) or seat.scene.pacing for _ in range(6)][-1] is False and seat.reads(
        "Rematch: OK twice"
    )


def test_the_history_has_the_boards_record_an_export_and_a_review(tmp_path):
    with closing(Database(tmp_path)) as database:
        seat = Seat("name red Ann; name blue Bo; new against easy seed 2 to 61", Journal(database))
        replies = list(play_out(seat))
        assert seat.do("new against nobody").text.endswith("Ann 0, Bo 0.")
    history = History(tmp_path)
    assert {player.name for player in history.players()} == {"Ann", "Easy"}
    steps, scores = history.steps(), replies[-1][1].game.scores
    lines = export(steps)
    assert {line.split()[0] for line in lines} == {"#", "new", "cut", "play", "go", "show"}
    assert "against" not in lines[1] and sum(" threw " in line for line in lines) >= 4
    assert Seat(";".join(line for line in lines if line[0] != "#")).state["scores"] == scores
    found = review(steps)
    assert found.margin == scores["red"] - scores["blue"]
    assert found.red_cost > found.board_cost > 0, "red chose at random"
    costs = [choice.chance_cost for choice in found.costliest]
    assert costs == sorted(costs, reverse=True) and max(c.cost for c in found.costliest) > 2
    assert review(steps[:-1]) is None, "it would tell of the board's cards"
    chances = chances_by_deal(steps)
    assert [each.deal for each in chances] == list(range(1, replies[-1][0].number + 1))
    assert chances[0].scores == {"red": 0, "blue": 0} and 0.53 < chances[0].red_wins < 0.63


def test_one_who_takes_every_hint_has_nothing_to_regret():
    seat = Seat("new against club seed 8 to 61")
    steps = [seat.journal.current]
    while waiting := seat.state["solo"]["waiting"]:
        verb = {"card": "play"}.get(waiting, waiting)
        seat.do(" ".join([verb, *(seat.send("hint").hint if waiting != "show" else ())]))
        steps.append(seat.journal.current)
    assert (review(steps).red_cost, review(steps).costliest) == (0, [])


def test_chances_are_given_only_for_deals_that_the_board_followed():
    seat = Seat()
    steps = [seat.journal.current]
    script = "show 7 8 8 9 K;show crib 2 3 4 5;cut 4;deal;peg red 30;peg blue 9;cut 5;deal;cut 6"
    for line in script.split(";"):
        seat.do(line)
        steps.append(seat.journal.current)
    assert [(each.deal, *each.scores.values()) for each in chances_by_deal(steps)] == [
        (1, 0, 0),
        (2, 8, 12),
        (4, 38, 21),
    ]


def test_a_win_that_is_skipped_to_is_still_announced():
    seat = Seat("new against club seed 3 to 2; throw 4D 5H; play K")
    assert (seat.state["winner"], seat.scene.game.winner) == ("blue", None)
    seat.press("ok")
    assert (seat.cues[-1].tune, seat.scene.won_at) == ("win", 0) and seat.reads("Club wins!")


@pytest.mark.parametrize("claims", ["muggins", "tournament", "learn"])
def test_a_wrong_claim_for_the_crib_fits_beside_its_prompt(claims):
    seat = Seat(f"new against club dealer red seed 3 claims {claims}")
    while not ((turns := seat.journal.current.game.turns_to_show) and turns[0].crib):
        seat.send(any_choice(seat, random.Random(0)))
    seat.send("show claim 28")
    while not seat.reads("said 28", "next deal"):
        assert seat.scene.pacing
        seat.wait(1)
