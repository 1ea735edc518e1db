"""Make every table afresh: python -m tools.tables."""

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from pegboard.strategy.holdings import HOLDINGS
from pegboard.strategy.tables import CERTAIN
from tools.tables import race, rules, shows
from tools.tables.arrays import CORES, save
from tools.tables.openings import Openings
from tools.tables.throws import Throws

SEED = 1
ROUNDS = 3
DEALS = 50_000
PRACTICE_ROUNDS = 650
FORECASTS_AFTER = 150, 400, PRACTICE_ROUNDS
BATCH = 1000


def make_choices() -> Iterator[str]:
    """The tables that play for points needs. Gives the name of each step as it ends."""
    rules.make_shows()
    rules.make_piles()
    yield "hands and piles"

    # What to keep depends on the play, and the play on what is kept.
    throws, openings = Throws(SEED), Openings()
    keep_liking = throws.settle(leads=np.zeros((2, len(HOLDINGS[4]))))
    for number in range(1, ROUNDS + 1):
        keep_liking = throws.settle(leads=openings.improve(keep_liking))
        yield f"throws and openings, round {number} of {ROUNDS}"


def make_chances() -> Iterator[str]:
    batches = [range(first, first + BATCH) for first in range(0, DEALS, BATCH)]
    with ProcessPoolExecutor(CORES) as pool:
        for_points = [deal for batch in pool.map(race.play_deals, batches) for deal in batch]
    chances = race.Race(for_points)
    save("dealer_first", chances.dealer_wins() * CERTAIN)
    shows.make_likely_shows()
    yield f"chances, from {DEALS:,} deals for points"

    from tools.tables.training import Training  # it reads the tables above as it is imported

    training = Training(chances.dealer_wins(), SEED)
    for number in training.run(PRACTICE_ROUNDS):
        if number in FORECASTS_AFTER:
            training.dealer_wins = chances.dealer_wins(near=training.forecast(race.NEAR))
        if number % 50 == 0:
            yield f"practice for the win, round {number} of {PRACTICE_ROUNDS}: hope {training.hope(8):.3f}"
    save("dealer_wins", training.dealer_wins * CERTAIN)
    training.keeps.save("keep_book")
    training.cards.save("card_book")


def main() -> None:
    began = time.monotonic()
    for make in (make_choices, make_chances):
        for step in make():
            print(f"{time.monotonic() - began:4.0f} s  {step}", flush=True)


if __name__ == "__main__":
    main()
