"""From a press to the lights or the screens, and the rate at which pegs walk."""

import random
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice, pairwise

from benchmarks.figures import Figure
from benchmarks.timed_board import TimedBoard, timed_board
from pegboard import count_hand, parse_cards
from tools.selfplay import BoardPlayer, play_game

PRESSES = 2000
HANDS = 300
THROWS = 300
WALKS = 20
PRESS_SECONDS = 0.030
TARGET_MILLISECONDS = 8
# The players take turns, so that each press finds its own peg at rest.
PEGS = (("red", 1), ("blue", 2), ("red", 2), ("blue", 1), ("red", 5), ("blue", 5))


def figure(measure: str, delays: list[float]) -> Figure:
    p99 = statistics.quantiles(delays, n=100, method="inclusive")[98]
    found = f"p99 {p99:.1f} ms (median {statistics.median(delays):.1f}, worst {max(delays):.1f})"
    return Figure(measure, found, f"p99 at most {TARGET_MILLISECONDS} ms", p99 <= TARGET_MILLISECONDS)


def time_pegs(board: TimedBoard, presses: int) -> list[float]:
    delays, scores = [], {"red": 0, "blue": 0}
    for colour, points in islice(cycle(PEGS), presses):
        if max(scores.values()) > 110:
            board.ask("new")
            scores = {"red": 0, "blue": 0}
            board.await_pegs(scores)
        delays.append(
            board.milliseconds_to_light(f"{colour}+{points}", colour, scores[colour], PRESS_SECONDS)
        )
        scores[colour] += points
    return delays


def time_pegs_beside_thinking(board: TimedBoard, presses: int) -> list[float]:
    """Two experts play game after game in the same process."""
    experts, seed = [BoardPlayer("expert")] * 2, 0
    play_game(experts, seed)  # loads strategy
    with ThreadPoolExecutor(1) as pool:
        pressing = pool.submit(time_pegs, board, presses)
        while not pressing.done():
            play_game(experts, seed := seed + 1)
    return pressing.result()


def _scoring_ranks(dice: random.Random) -> list[str]:
    while True:
        ranks = dice.sample("A23456789TJQK" * 4, 5)
        *hand, starter = parse_cards(" ".join(ranks))
        if count_hand(hand, starter).total:
            return ranks


def time_hands_and_mends(board: TimedBoard, hands: int) -> tuple[list[float], list[float]]:
    """Blue's hand is typed and pegged, and then given to red with BACK and red's button."""
    dice, scores = random.Random(1), {"red": 2, "blue": 1}
    counts, mends = [], []
    for _ in range(hands):
        for line in ("new dealer red", "peg red 2", "peg blue 1"):
            board.ask(line)
        board.await_pegs(scores)
        for rank in _scoring_ranks(dice):
            board.press(rank)
            time.sleep(PRESS_SECONDS)
        counts.append(board.milliseconds_to_light("blue+1", "blue", scores["blue"], PRESS_SECONDS))
        board.press("back")
        time.sleep(PRESS_SECONDS)
        mends.append(board.milliseconds_to_light("red+1", "red", scores["red"], PRESS_SECONDS))
    return counts, mends


def time_throws(board: TimedBoard, throws: int) -> list[float]:
    """The expert starts to think at the same press."""
    delays = []
    for seed in range(throws):
        board.ask(f"new against expert seed {seed}")
        for card in board.state()["solo"]["hand"][:2]:
            board.ask(f"press {card[0]}")
        delays.append(board.milliseconds_to_screens("ok", PRESS_SECONDS))
        solo = board.state()["solo"]
        if len(solo["hand"]) != 4:
            raise RuntimeError(f"With seed {seed} the keys threw no cards: {solo}")
    return delays


def _walking(board: TimedBoard) -> Figure:
    gaps: list[float] = []
    for points in islice(cycle((60, -60)), WALKS):
        board.track.frames.clear()
        board.ask(f"peg red {points}")
        for key in ("5", "6", "undo") * 2:  # keeps the screens redrawing for the whole walk
            board.ask(f"press {key}")
            time.sleep(0.11)
        time.sleep(0.4)
        gaps += [after - before for (before, _), (after, _) in pairwise(board.track.frames)]
    rate = 1 / statistics.median(gaps)  # each press adds a frame, which would flatter the mean
    found = f"{rate:.1f} frames a second (longest gap {max(gaps) * 1000:.0f} ms)"
    return Figure("pegs walking while two screens redraw", found, "60 frames a second", rate >= 60)


def measure() -> Iterator[Figure]:
    for screens, words in ((1, "one screen"), (2, "two screens")):
        with timed_board(screens) as board:
            yield figure(f"a button to the lights' write, with {words}", time_pegs(board, PRESSES))
    with timed_board(2) as board:
        yield figure("the same while the expert thinks", time_pegs_beside_thinking(board, PRESSES))
    with timed_board(2) as board:
        counts, mends = time_hands_and_mends(board, HANDS)
    yield figure("a typed hand's last press to the lights' write", counts)
    yield figure("a mend's last press to the lights' write", mends)
    with timed_board(2) as board:
        yield figure("a throw against the expert to both screens' writes", time_throws(board, THROWS))
    with timed_board(2) as board:
        yield _walking(board)
