"""The card reader's speed, memory and accuracy, on hands drawn from art that training never saw."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure
from pegboard.sight.pictures import open_picture
from pegboard.sight.reader import Reader
from tools.drawn.hands import random_hand

HANDS = 300
# A child's ru_maxrss would count its parent's memory too, so the peak comes from /proc.
PEAK = """
import re
from pegboard.cli import main
try:
    main()
finally:
    print(re.findall(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[0])
"""


def _peak_mebibytes(photo: Path) -> float:
    done = subprocess.run(
        [sys.executable, "-c", PEAK, "see", *[str(photo)] * 5], capture_output=True, check=True
    )
    return int(done.stdout.split()[-1]) / 1024


def measure() -> Iterator[Figure]:
    reader, times = Reader(), []
    right = sure = sure_but_wrong = starters = wrong_starters = 0
    for seed in range(HANDS):
        hand = random_hand(seed, width=1600)
        began = time.process_time()
        sighting = reader.read(hand.picture)
        times.append((time.process_time() - began) * 1000)
        is_right = {seen.card for seen in sighting.cards} == set(hand.cards)
        right += is_right
        sure += sighting.sure
        sure_but_wrong += sighting.sure and not is_right
        starters += sighting.starter == hand.cards[-1]
        wrong_starters += is_right and sighting.starter not in (None, hand.cards[-1])
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    for which, took in (("median", median), ("95th percentile", slow)):
        measure = f"reading a 1,600-pixel photo on one core, {which}"
        yield Figure(measure, f"{took:.0f} ms", "at most 60 ms", took <= 60)
    yield Figure("the slowest", f"{max(times):.0f} ms; {sum(took > 60 for took in times)} took over 60")
    found = f"{right} exactly right, {sure} sure, {sure_but_wrong} sure but wrong"
    met = right >= 0.97 * HANDS and sure >= 0.9 * HANDS and not sure_but_wrong
    yield Figure(f"{HANDS} drawn hands", found, "97 % right, 90 % sure, none sure but wrong", met)
    yield Figure(
        "their starters",
        f"{starters} found, {wrong_starters} misplaced",
        "none misplaced",
        not wrong_starters,
    )

    with tempfile.TemporaryDirectory() as folder:
        photo = Path(folder) / "hand.jpg"
        for name, size in (("1,600-pixel", (1600, 1200)), ("50-megapixel", (8160, 6120))):
            hand.picture.resize(size).save(photo, quality=90)
            began = time.process_time()
            open_picture(photo.read_bytes())
            found = f"opened in {(time.process_time() - began) * 1000:.0f} ms"
            yield Figure(
                f"a {name} JPEG", f"{found}; `pegboard see` peaks at {_peak_mebibytes(photo):.0f} MiB"
            )
