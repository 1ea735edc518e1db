"""Every record is a plain sum over the games, as a scorer with a notebook would have them."""

import csv
import io
import json
import os
import random
from collections import Counter
from contextlib import closing
from copy import deepcopy
from dataclasses import dataclass, field

import pytest

from pegboard.journal import club, importing, standings
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.journal.lock import holding
from pegboard.journal.spreadsheet import as_csv
from tests.seat import Seat

PEOPLE = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
COLOURS = ["red", "blue", "green"]
TARGET = 91  # far enough for a double skunk
WORTHS = {"usual": (1, 2, 3), "club": (2, 3, 3), "plain": (1, 1, 1)}


@dataclass
class Played:
    """One game in the notebook."""

    number: int
    seated: dict
    scores: dict
    match: tuple | None  # its first game, and what it is played to
    worth: tuple
    doubles: bool
    date: str | None = None
    credited: dict = field(default_factory=dict)
    left_out: bool = False
    elsewhere: bool = False

    @property
    def winner(self):
        return next((colour for colour, score in self.scores.items() if score == TARGET), None)

    @property
    def names(self):
        credited = self.credited if self.winner else {}
        return {colour: credited.get(colour, self.seated[colour]) for colour in self.scores}

    @property
    def counts(self):
        return bool(self.winner) and not self.left_out

    def earns(self, worth):
        behind = TARGET - min(self.scores.values())
        return worth[2] if behind > 60 else worth[1] if behind > 30 else worth[0]


def seated_as(names, colour, name):
    """Someone who has a seat already changes places."""
    return {
        seat: name if seat == colour else names[colour] if who == name else who for seat, who in names.items()
    }


def standing(games, match):
    points, winner = Counter(), None
    for game in games:
        if game.match == match and any(game.scores.values()):
            points.update(dict.fromkeys(game.names.values(), 0))
            if game.counts:
                points[name := game.names[game.winner]] += game.earns(game.worth)
                winner = winner or (name if points[name] >= match[1] else None)
    return points, winner


class Notebook:
    """Does things at the board, and writes down what they should mean."""

    def __init__(self, seed, folder):
        self.dice, self.folder, self.today = random.Random(seed), folder, "2027-03-01"
        self.database, self.typed = None, []
        self.restart()
        self.games, self.results, self.joins, self.undos, self.redos = [], [], [], [], []
        self.new()

    def restart(self):
        if self.database:
            self.database.close()
        self.database = Database(self.folder, lambda: self.today)
        self.seat = Seat(journal=Journal(self.database))
        self.typed.append("(restart)")

    def close(self):
        self.database.close()

    def do(self, line, refused=False):
        self.typed.append(line)
        reply = self.seat.send(line)
        assert bool(reply.error) == refused, f"{reply.text} after {'; '.join(self.typed)}"

    def new(self):
        dice, last = self.dice, self.games[-1] if self.games else None
        number, players, points = len(self.games) + 2, dice.choice([2, 2, 3, 4]), dice.choice([*WORTHS])
        seated = dict(zip(COLOURS, dice.sample(PEOPLE[: dice.choice([3, 3, 6])], 3), strict=True))
        goes_on = last and last.match and not standing(self.games, last.match)[1] and dice.random() < 0.9
        to = dice.choice([0, 3, 5, 9])
        match = last.match if goes_on else (number, to) if to else None
        names = " ".join(f"{colour} {json.dumps(name)}" for colour, name in seated.items())
        self.do(
            f"new to {TARGET} players {players} points {points} {names} {'' if goes_on else f'match {to}'}"
        )
        scores = dict.fromkeys(COLOURS[: 3 if players == 3 else 2], 0)
        self.games.append(Played(number, seated, scores, match, WORTHS[points], players == 4))
        self.undos, self.redos = [], []

    def new_and_back(self):
        """The game before is as it was, whatever was renamed in between."""
        if self.games[-1].winner and not self.redos:
            undos = self.undos
            self.new()
            self.rename()
            self.dice.choice([self.restart, self.omit])()
            self.do("undo")
            self.games.pop()
            self.undos = undos
            self.check()
            self.new()

    def peg(self):
        game = self.games[-1]
        if game.winner:
            return self.new()
        colour, points = self.dice.choice([*game.scores]), self.dice.choice([20, 45, 70, 91])
        self.do(f"peg {colour} {points}")
        self.undos, self.redos = [*self.undos, deepcopy(game.scores)], []
        game.scores[colour] = min(TARGET, game.scores[colour] + points)
        game.date, game.credited, game.left_out = self.today, {}, False

    def travel(self, verb, here, there):
        if here:
            self.do(verb)
            there.append(self.games[-1].scores)
            self.games[-1].scores = here.pop()

    def undo(self):
        self.travel("undo", self.undos, self.redos)

    def redo(self):
        self.travel("redo", self.redos, self.undos)

    def name(self):
        game, verb = self.games[-1], self.dice.choice(["name", "seat"])
        colour, name = self.dice.choice([*game.scores]), self.dice.choice(PEOPLE)
        self.do(f"{verb} {colour} {name}")
        if not game.winner and (verb == "name" or not any(game.scores.values())):
            game.seated, game.credited, game.left_out = seated_as(game.seated, colour, name), {}, False

    def recent_game(self):
        return self.dice.choice([*self.games[-4:], self.games[-1], self.games[-1], *self.results[-2:]])

    def credit(self):
        game = self.recent_game()
        colour, name = self.dice.choice([*game.scores]), self.dice.choice(PEOPLE)
        self.do(f"credit {game.number} {colour} {name}", refused=not game.winner)
        if game.winner:
            game.credited = seated_as(game.names, colour, name)

    def omit(self):
        game, left_out = self.recent_game(), self.dice.random() < 0.6
        self.do(f"{'omit' if left_out else 'include'} {game.number}", refused=not game.winner)
        if game.winner:
            game.left_out = left_out

    def rename(self):
        old = self.dice.choice([*self.games[-1].names.values()])
        new = f"{self.dice.choice(PEOPLE)} no. {len(self.typed)}"
        self.do(f'rename "{old.upper()}" "{new}"')
        self.respell(old, new, self.games + self.results)
        self.joins = [(was, new if now == old else now, games) for was, now, games in self.joins]

    def respell(self, old, new, games):
        for game in games:
            for names in (game.seated, game.credited):
                names.update({colour: new for colour, name in names.items() if name == old})

    def a_result(self, names):
        scores = dict(zip(COLOURS, self.dice.sample([TARGET, self.dice.randrange(TARGET)], 2), strict=False))
        day = f"2027-03-{self.dice.randint(1, 3):02}"
        seated = dict(zip(COLOURS, names, strict=False))
        return Played(1_000_001 + len(self.results), seated, scores, None, None, False, day, elsewhere=True)

    def result(self, names=None):
        game = self.a_result(names or self.dice.sample(PEOPLE, 2))
        wrong = (
            self.dice.choice(self.results)
            if self.results and not names and self.dice.random() < 0.3
            else None
        )
        sides = " ".join(f'"{game.names[colour]}" {score}' for colour, score in game.scores.items())
        self.do(f"result {sides} on {game.date} {f'replaces {wrong.number}' if wrong else ''}")
        if wrong:
            wrong.seated, wrong.scores, wrong.date = game.seated, game.scores, game.date
            wrong.credited, wrong.left_out = {}, False
        else:
            self.results.append(game)

    def import_twice(self):
        """Beside the running board. A visitor is in each row, so that none is a game that the board has."""
        lines = ["date,winner,winner_score,loser,loser_score"]
        for _ in range(3):
            game = self.a_result([f"Visitor {len(self.results)}", self.dice.choice(PEOPLE)])
            game.scores = dict(zip(COLOURS, sorted(game.scores.values(), reverse=True), strict=False))
            lines.append(
                f"{game.date},{game.names['red']},{TARGET},{game.names['blue']},{game.scores['blue']}"
            )
            self.results.append(game)
        self.typed.append(f"(import {lines})")
        sheet = importing.read_sheet(io.BytesIO("\n".join(lines).encode()))
        with holding(self.folder):
            assert [importing.import_into(self.folder, sheet) for _ in range(2)] == [3, 0]

    def join(self):
        """A stray spelling gets a result and perhaps a game here, and is then joined to somebody."""
        stray, new = f"Stray {len(self.typed)}", self.dice.choice(PEOPLE)
        self.result([stray, "Visitor"])
        self.result([new, "Visitor"])
        game = self.recent_game()
        if game.winner and new not in game.names.values():
            self.do(f"credit {game.number} red {stray}")
            game.credited = seated_as(game.names, "red", stray)
        if game is self.games[-1] and new in game.seated.values():
            return
        theirs = [each for each in self.games + self.results if stray in each.names.values()]
        self.do(f'rename "{stray}" "{new}"')
        self.respell(stray, new, theirs)
        self.joins.append((stray, new, theirs))

    def unjoin(self):
        if self.joins:
            old, new, games = self.joins.pop()
            self.do(f'unjoin "{old}"')
            self.respell(new, old, games)

    def win_again(self):
        if self.games[-1].winner:
            for act in (self.credit, self.omit, self.undo, self.peg, self.peg):
                act()
                self.check()

    def sleep(self):
        self.today = f"2027-03-{self.dice.randint(1, 3):02}"

    def check(self):
        history, story = History(self.folder), "; ".join(self.typed)
        games = [game for game in self.games if any(game.scores.values())] + self.results
        listed = sorted(history.every_game(), key=lambda game: game.id)
        for check in (check_rows, check_matches, check_players, check_cards, check_rivals):
            found, wanted = check(history, listed, games)
            assert found == wanted, story
        assert history.games(limit=2) == [game for game in listed if not game.elsewhere][-2:], story
        game, live = self.games[-1], self.seat.state["match"]
        points, winner = standing(self.games, game.match) if game.match else ({}, None)
        assert live == (
            game.match
            and {
                "to": game.match[1],
                "points": {colour: points[name] for colour, name in game.names.items()},
                "winner": next((colour for colour, name in game.names.items() if name == winner), None),
            }
        ), story


def check_rows(history, listed, games):
    columns = ["id", "date", "winner", "match", "left_out", "doubles"]
    found = [
        [
            *(row[key] for key in columns),
            {c: (row[f"{c}_name"], row[f"{c}_score"]) for c in COLOURS if row[f"{c}_name"]},
        ]
        for row in csv.DictReader(io.StringIO(as_csv(listed).decode("utf-8-sig")))
    ]
    return found, [
        [
            str(game.number),
            game.date,
            game.names.get(game.winner, ""),
            str(game.match[0]) if game.match else "",
            "yes" if game.left_out and game.winner else "",
            "yes" if game.doubles else "",
            {colour: (game.names[colour], str(score)) for colour, score in game.scores.items()},
        ]
        for game in games
    ]


def check_matches(history, listed, games):
    found = {(each.id, each.to): (each.games, each.points, each.winner) for each in club.matches(listed)}
    wanted = {}
    for match in {game.match for game in games} - {None}:
        points, winner = standing(games, match)
        wanted[match] = ([game.number for game in games if game.match == match], dict(points), winner)
    return found, wanted


def seats(games):
    """Each player's part in each game that counts."""
    return [(game, colour, name) for game in games if game.counts for colour, name in game.names.items()]


def check_players(history, listed, games):
    found, wanted = Counter(), Counter()
    for each in history.players():
        found.update(
            {(each.name, what): getattr(each, what) for what in ("games", "wins", "skunks", "skunked")}
        )
    for game, colour, name in seats(games):
        wanted[name, "games"] += 1
        wanted[name, "wins"] += colour == game.winner
        wanted[name, "skunks"] += colour == game.winner and min(game.scores.values()) < TARGET - 30
        wanted[name, "skunked"] += game.scores[colour] < TARGET - 30
    return found, wanted


def check_cards(history, listed, games):
    """Each day's card, and under None the season's."""
    found, wanted = Counter(), Counter()
    for day in (*standings.days(listed), None):
        for line in standings.standings(listed, day, day).lines:
            sums = (
                "games",
                "game_points",
                "wins",
                "spread",
                "plus",
                "minus",
                "skunks",
                "nights",
                "qualifying",
            )
            found.update({(day, line.name, what): getattr(line, what) for what in sums})
    singles = [seat for seat in seats(games) if not seat[0].doubles]
    for game, colour, name in singles:
        lead = game.scores[colour] - max(score for other, score in game.scores.items() if other != colour)
        for day in (game.date, None):
            wanted[day, name, "games"] += 1
            wanted[day, name, "spread"] += lead
            wanted[day, name, "plus" if lead > 0 else "minus"] += abs(lead)
            if colour == game.winner:
                wanted[day, name, "wins"] += 1
                wanted[day, name, "skunks"] += min(game.scores.values()) < TARGET - 30
                wanted[day, name, "game_points"] += game.earns(WORTHS["club"])
    for night, name in {(game.date, name) for game, _, name in singles}:
        points = wanted[night, name, "game_points"]
        for day in (night, None):
            wanted[day, name, "nights"] += 1
            wanted[day, name, "qualifying"] += points if points >= 12 else 0
    return found, wanted


def check_rivals(history, listed, games):
    found, wanted = Counter(), Counter()
    for pair in club.head_to_head(listed):
        found.update({(pair.name, pair.opponent): pair.wins, (pair.opponent, pair.name): pair.losses})
    for game, colour, name in seats(games):
        wanted[game.names[game.winner], name] += colour != game.winner
    return found, wanted


ACTS = "peg " * 9 + "undo undo undo redo redo name name credit credit omit rename "
ACTS += "new new_and_back win_again win_again restart sleep result result import_twice join join unjoin"


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 3))))
def test_every_record_is_a_sum_over_the_games(seed, tmp_path):
    notebook = Notebook(seed, tmp_path)
    with closing(notebook):
        for _ in range(70):
            getattr(notebook, notebook.dice.choice(ACTS.split()))()
            notebook.check()
    elsewhere = tmp_path / "another board"
    games = History(tmp_path).every_game()
    importing.import_into(elsewhere, importing.read_sheet(io.BytesIO(as_csv(games))))
    season = standings.standings(games, None, None)
    assert season.lines and standings.standings(History(elsewhere).every_game(), None, None) == season
