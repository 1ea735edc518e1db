"""Run the benchmarks that are named, or all but the longest: python -m benchmarks [NAME...]"""

import platform
import sys

from benchmarks import (
    counting,
    duels,
    endgames,
    latency,
    players,
    processes,
    reading,
    records,
    seasons,
    steps,
    strategy,
    watching,
)

BENCHMARKS = {
    "counting": counting.measure,
    "latency": latency.measure,
    "processes": processes.measure,
    "reading": reading.measure,
    "records": records.measure,
    "watching": watching.measure,
    "seasons": seasons.measure,
    "averages": seasons.measure_averages,
    "steps": steps.measure,
    "players": players.measure,
    "houses": players.measure_houses,
    "mashing": players.measure_mashing,
    "strategy": strategy.measure,
    "cards": endgames.measure_cards,
    "throws": endgames.measure_throws,
    "duels": duels.measure,
    "chances": strategy.measure_chances,
}
ONLY_BY_NAME = {"cards", "throws", "duels", "chances"}  # each takes a long time

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"No benchmark is called {unknown.pop()}. There are: {', '.join(BENCHMARKS)}.")
print(f"Python {platform.python_version()} on {platform.system()}, {platform.machine()}")
for name in sys.argv[1:] or [name for name in BENCHMARKS if name not in ONLY_BY_NAME]:
    for figure in BENCHMARKS[name]():
        verdict = "" if figure.met is None else f" [{'met' if figure.met else 'MISSED'}: {figure.target}]"
        print(f"{figure.measure}: {figure.found}{verdict}", flush=True)
