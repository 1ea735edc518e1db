"""Each record in words, once. The terminal, the screen and the page only lay these out."""

import unicodedata
from collections.abc import Callable

from msgspec import Struct

from pegboard.journal.club import PastMatch, Rivalry
from pegboard.journal.past_games import PastGame
from pegboard.journal.records import Player
from pegboard.journal.standings import CardLine, Standings

Naming = Callable[[str], str]  # how a name is written

# Michael Chambers' figures, from the American Cribbage Congress's sixth tip.
PAR = {"Pone's play": 2.0, "Pone's hand": 8.1, "Dealer's play": 3.5, "Dealer's hand": 8.0, "Crib": 4.7}
_SKUNKED = {"skunk": "skunked", "double": "double skunked"}


class Worded(Struct):
    headline: str
    notes: list[str]


class Grid(Struct):
    title: str
    headings: list[str]
    rows: list[list[str]]


def apart(name: str) -> str:
    """A right-to-left name between isolating marks, or it would carry off the numbers beside it."""
    turns = not name.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name)
    return f"\u2068{name}\u2069" if turns else name


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def game_words(game: PastGame, named: Naming = apart) -> Worded:
    names = {colour: named(name) for colour, name in game.names.items()}
    scores = ", ".join(f"{names[colour]} {score}" for colour, score in game.scores.items())
    ending = [f"{names[game.winner]} won" if game.winner else "unfinished"]
    ending += [f"{names[colour]} {_SKUNKED[kind]}" for colour, kind in game.skunks.items()]
    marks = {
        f"to {game.target}": True,
        "five cards": game.cards == 5,
        "doubles": game.doubles,
        "a choice taken back": game.took_back,
        f"match to {game.match and game.match.to}": game.match is not None,
        "on another board": game.elsewhere,
        "left out of the records": game.left_out,
    }
    return Worded(f"{scores}: {', '.join(ending)}", [mark for mark, holds in marks.items() if holds])


def match_words(match: PastMatch, named: Naming = apart) -> Worded:
    points = ", ".join(
        f"{named(name)} {n}" for name, n in sorted(match.points.items(), key=lambda each: -each[1])
    )
    ending = f"{named(match.winner)} won" if match.winner else "unfinished"
    return Worded(f"{points}: {ending}", [f"match to {match.to}", counted(match.finished, "game")])


def rivalry_words(pair: Rivalry, named: Naming = apart) -> Worded:
    wins = f"{named(pair.name)} {pair.wins}, {named(pair.opponent)} {pair.losses}"
    return Worded(wins, [f"skunks {pair.skunks} to {pair.skunked}", f"spread {pair.spread:+}"])


def player_facts(player: Player) -> list[tuple[str, str]]:
    """Each with its label. The first is the headline."""
    facts = [
        ("Won", f"{player.wins} of {player.games}"),
        ("Skunks", f"{player.skunks} given, {player.skunked} suffered"),
    ]
    if player.streak:
        run = f"{'won' if player.streak > 0 else 'lost'} {abs(player.streak)}"
        facts.append(("Streak", f"{run}, best {player.longest_streak}"))
    if player.first_deals:
        facts.append(("As first dealer", f"won {player.first_deal_wins} of {player.first_deals}"))
    if player.best_cards:
        facts.append(("Best hand", f"{player.best} ({player.best_cards.replace('T', '10')})"))
        facts.append(("Missed in claims", str(player.missed)))
    return facts + _averages(player)


def _averages(player: Player) -> list[tuple[str, str]]:
    pone, dealer = player.as_pone, player.as_dealer
    if not (pone.deals or dealer.deals):
        return [("Averages", "none until the board referees or plays a whole deal")]
    sums = [
        (pone.play, pone),
        (pone.hand, pone),
        (dealer.play, dealer),
        (dealer.hand, dealer),
        (dealer.crib, dealer),
    ]
    averages = [
        (label, f"{points / seat.deals:.1f}, par {par}")
        for (label, par), (points, seat) in zip(PAR.items(), sums, strict=True)
        if seat.deals
    ]
    return [("Whole deals", f"{pone.deals} as pone, {dealer.deals} as dealer"), *averages]


def card_grid(card: Standings, named: Naming = apart) -> Grid:
    """A row for each player, whose place has = after it in an exact tie."""
    is_season = card.first != card.last
    title = f"The standings from {card.first} to {card.last}" if is_season else f"The card for {card.first}"
    if not card.lines:
        when = f"from {card.first} to {card.last}" if is_season else f"on {card.first}"
        title = f"No game was finished {when}." if card.first else "No finished game has a date."
    headings = ["Place", "Player", "Points", "Wins", "Spread", "Games", "Plus", "Minus", "Skunks"]
    headings += ["Nights", "Qualifying"] if is_season else ["Qualifying"]
    return Grid(title, headings, [_card_row(line, is_season, named) for line in card.lines])


def _card_row(line: CardLine, is_season: bool, named: Naming) -> list[str]:
    place, spread = f"{line.place}{'=' * line.tied}", f"{line.spread:+}" if line.spread else "0"
    rest = [line.games, line.plus, line.minus, line.skunks, *[line.nights] * is_season, line.qualifying]
    return [place, named(line.name), str(line.game_points), str(line.wins), spread, *map(str, rest)]
