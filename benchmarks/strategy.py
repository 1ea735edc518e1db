"""The three players' strength and speed, and the memory that they take."""

import os
import random
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks import forecasts
from benchmarks.figures import Figure
from benchmarks.forecasts import CORES, FRESH
from benchmarks.processes import Watched
from pegboard.cards.card import Card
from pegboard.strategy import Level, Stakes
from pegboard.strategy.tables import FOLDER
from tools.selfplay import BoardPlayer, Scores, Seen, play_game, share_of_pair

TIMED_GAMES = 200
PAIRS = 2000
STAKES = (1, 2, 3)
SPARRING_PAIRS = 4000

SIM = "from pegboard.cli import main; main()"
USING_STRATEGY = """
import os
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the daemon has it
from tools.selfplay import BoardPlayer, play_game
for seed in range(20):
    play_game([BoardPlayer("expert"), BoardPlayer("club")], seed)
"""


class Timed(BoardPlayer):
    """The expert, noting the processor time of each choice."""

    def __init__(self, stakes: Stakes | None) -> None:
        super().__init__("expert", stakes)
        self.milliseconds: dict[str, list[float]] = {"a throw": [], "a card": []}

    def throw(self, cards: list[Card], dealer: bool, scores: Scores) -> Sequence[Card]:
        began = time.process_time()
        thrown = super().throw(cards, dealer, scores)
        self.milliseconds["a throw"].append((time.process_time() - began) * 1000)
        return thrown

    def card(self, seen: Seen, scores: Scores) -> Card | None:
        began = time.process_time()
        card = super().card(seen, scores)
        if card:  # a go is no choice
            self.milliseconds["a card"].append((time.process_time() - began) * 1000)
        return card


def speed(stakes: Stakes | None) -> Iterator[Figure]:
    expert = Timed(stakes)
    for seed in range(FRESH, FRESH + TIMED_GAMES):
        play_game((expert, expert), seed)
    for choice, times in expert.milliseconds.items():
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        found = f"median {median:.2f} ms, p99 {p99:.1f} ms"
        name = f"the expert chooses {choice}{' with stakes' if stakes else ''}"
        yield Figure(name, found, "5 ms and 100 ms", median <= 5 and p99 <= 100)


def _daemon_mebibytes(first: str) -> float:
    with tempfile.TemporaryDirectory() as state:
        options = ["--no-browser", "--port", "0", "--state-dir", state]
        command = [sys.executable, "-c", first + SIM, "sim", *options]
        with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1) as process:
            try:
                board = Watched(process)
                board.request("/api/screen.png")
                return board.mebibytes()
            finally:
                process.kill()


def size() -> Iterator[Figure]:
    plain, loaded = _daemon_mebibytes(""), _daemon_mebibytes(USING_STRATEGY)
    found = f"{loaded:.1f} MiB, and {plain:.1f} MiB without"
    yield Figure("the daemon's memory with strategy loaded", found, "at most 75 MiB", loaded <= 75)
    megabytes = sum(path.stat().st_size for path in FOLDER.iterdir()) / 1e6
    yield Figure("the tables", f"{megabytes:.2f} MB", "at most 10 MB", megabytes <= 10)


def duel(level: Level, other: Level, aim: int) -> Figure:
    with ProcessPoolExecutor(CORES) as pool:
        pair = partial(share_of_pair, BoardPlayer(level), BoardPlayer(other))
        shares = [100 * share for share in pool.map(pair, range(FRESH, FRESH + PAIRS), chunksize=50)]
    wins, margin = statistics.mean(shares), 1.96 * statistics.stdev(shares) / PAIRS**0.5
    found = f"wins {wins:.1f} % ± {margin:.1f} of {2 * PAIRS:,} games"
    return Figure(f"{level} against {other}", found, f"about {aim} %", abs(wins - aim) <= 2)


def _gain_of_pair(seed: int) -> float:
    """Two games with the same cards from a score near the skunk line, one from each seat."""
    dice, match_player, plain = random.Random(-seed), BoardPlayer("expert", STAKES), BoardPlayer("expert")
    dealers, pones = dice.sample([dice.randint(76, 90), dice.randint(104, 118)], 2)
    as_dealer = play_game((match_player, plain), seed, (dealers, pones)).match_points(0, STAKES)
    as_pone = play_game((plain, match_player), seed, (dealers, pones)).match_points(1, STAKES)
    return (as_dealer + as_pone) / 2


def skunk_line() -> Figure:
    with ProcessPoolExecutor(CORES) as pool:
        gains = list(pool.map(_gain_of_pair, range(FRESH, FRESH + PAIRS), chunksize=50))
    gain, margin = statistics.mean(gains), 1.96 * statistics.stdev(gains) / PAIRS**0.5
    found = f"{gain:+.3f} ± {margin:.3f} match points a game, in {2 * PAIRS:,} games"
    return Figure("near the skunk line, stakes gain", found, "more than the margin", gain > margin)


def sparring() -> Figure:
    """The textbook player is not part of Pegboard, so SPARRING must name the script that holds it."""
    name = "expert against a textbook player"
    if not (path := os.environ.get("SPARRING")):
        return Figure(name, "not played, since SPARRING is not set")
    script = runpy.run_path(path)
    seeds = range(FRESH, FRESH + SPARRING_PAIRS)
    share, margin = script["duel"](script["Pegboard"]("expert"), script["Textbook"](), seeds)
    found = f"wins {100 * share:.1f} % ± {100 * margin:.1f} of {2 * SPARRING_PAIRS:,} games"
    return Figure(name, found, "61.6 %, and the aim is 63", 100 * share >= 61.6)


def measure() -> Iterator[Figure]:
    yield from speed(None)
    yield from speed(STAKES)
    yield from size()
    yield duel("expert", "club", 58)
    yield duel("club", "easy", 75)
    yield sparring()
    yield skunk_line()
    yield from forecasts.near_the_end()


measure_chances = forecasts.in_whole_games
