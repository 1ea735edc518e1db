"""Model players on fresh seeds: the presses and wrong points of each style, and every house rule crossed."""

import secrets
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from benchmarks.figures import Figure
from tools import mashing
from tools.model_players.habits import HOUSES, Slips, Style
from tools.model_players.party import Party

GAMES_WITH_SLIPS = 3000
GAMES_WITHOUT = 20_000
WALKS, MASHED_HANDS = 1500, 1000  # at each table
SLIPS = Slips(0.01, 0.005, 0.3, 0.2, 0.02, 0.15, 0.03, starter_astray=0.1, hard_to_read=0.1)
STYLES: tuple[Style, ...] = ("buttons", "typed", "8 or more typed", "refereed", "mixed", "camera")


def _fresh_seeds(count: int) -> range:
    first = secrets.randbelow(10**9)
    return range(first, first + count)


def _with_slips(style: Style, seed: int) -> tuple[int, ...]:
    party = Party(seed, style, SLIPS).play()
    return party.fingers.presses, party.deals, party.wrong, party.hands_astray, party.play_astray


def measure() -> Iterator[Figure]:
    for style in STYLES:
        with ProcessPoolExecutor() as pool:
            rows = list(
                pool.map(
                    _with_slips, [style] * GAMES_WITH_SLIPS, _fresh_seeds(GAMES_WITH_SLIPS), chunksize=50
                )
            )
        presses, deals, wrong, hands, play = (sum(column) / len(rows) for column in zip(*rows, strict=True))
        found = f"{presses / deals:.2f} presses a deal; {wrong:.1f} points a game wrong; "
        found += f"to the wrong player {hands:.3f} of hands and {play:.3f} of the play"
        is_met = not hands and wrong <= 5.5 if style == "typed" else hands + play <= 0.1
        target = "none astray, and at most 5.5 wrong" if style == "typed" else "at most 0.1 astray"
        yield Figure(f"players with slips, {style}", found, target, is_met)
        if style == "typed":
            each = presses / deals
            yield Figure("presses a deal, with hands typed", f"{each:.2f}", "about 21.5", each < 22)
        if style == "camera":
            yield Figure(
                "presses a deal, with a camera", f"{presses / deals:.2f}", "at most 7", presses <= 7 * deals
            )


def is_sound(seed: int) -> bool:
    party = Party(seed, "everything", house=HOUSES[seed % len(HOUSES)]).play()
    return not (party.wrong or party.fingers.refusals)


def measure_houses() -> Iterator[Figure]:
    seeds = _fresh_seeds(GAMES_WITHOUT)
    with ProcessPoolExecutor() as pool:
        sound = pool.map(is_sound, seeds, chunksize=100)
        faulty = [seed for seed, ok in zip(seeds, sound, strict=True) if not ok]
    found = f"{len(faulty)} of {len(seeds):,} games had a wrong score or a refusal {faulty[:20] or ''}"
    yield Figure("players with no slips, every house rule and way in", found, "none", not faulty)


def measure_mashing() -> Iterator[Figure]:
    tables, seeds = range(len(mashing.TABLES)), _fresh_seeds(len(mashing.TABLES))
    with ProcessPoolExecutor() as pool:
        mashed = list(pool.map(mashing.keys_with_two_meanings, tables, seeds, repeat(WALKS)))
        hands = list(pool.map(mashing.hands_that_depend_on_the_past, tables, seeds, repeat(MASHED_HANDS)))
    faults, compared = [way for each in mashed for way in each.faults], sum(each.compared for each in mashed)
    found = f"{len(faults)} of {compared:,} presses {faults[:3] or ''}"
    yield Figure("keys with another effect on the same screen and game", found, "none", not faults)
    faults = [way for ways in hands for way in ways]
    found = f"{len(faults)} after {len(tables) * MASHED_HANDS:,} mashings {faults[:3] or ''}"
    yield Figure("hands whose points hung on what came before", found, "none", not faults)
