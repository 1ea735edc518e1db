"""Train the reader. Each round draws new scenes, teaches the finder, and then teaches the namer."""

import shutil
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
import cv2
import torch

from pegboard.sight.finder import IndexFinder
from pegboard.sight.runtime import WEIGHTS
from tools.drawn.art import Art
from tools.weights.courts import court_pictures
from tools.weights.finding import teach_finder
from tools.weights.lessons import draw_lesson
from tools.weights.naming import false_alarms, oversized_places, teach_namer
from tools.weights.networks import Finder, Namer, export
from tools.weights.quantising import quantise_namer
from tools.weights.training_art import training_art, with_long_ticks


class Round(NamedTuple):
    lessons: int
    finder_steps: int
    namer_steps: int
    learning_rate: float
    oddities: bool
    long_ticks: bool = False


SEED = 121
SAMPLE_LESSONS = 100
ROUNDS = [
    Round(lessons=10_000, finder_steps=5_000, namer_steps=6_000, learning_rate=4e-3, oddities=False),
    Round(lessons=10_000, finder_steps=5_000, namer_steps=11_000, learning_rate=2.5e-3, oddities=True),
    Round(
        lessons=3_500, finder_steps=0, namer_steps=2_000, learning_rate=4e-4, oddities=True, long_ticks=True
    ),
]


def train_round(number: int, art: Art, share: float, work: Path) -> None:
    """Go on from the round before, and leave this one's networks in a folder of its own."""
    plan, folder = ROUNDS[number - 1], work / f"round-{number}"
    folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(SEED)
    finder, namer = Finder(), Namer()
    both = torch.nn.ModuleList([finder, namer])
    if number > 1:
        both.load_state_dict(torch.load(work / f"round-{number - 1}" / "networks.pt"))
    rng = Random(f"{SEED} {number}")

    click.echo(f"Round {number}: drawing the scenes.")
    if plan.long_ticks:
        art = with_long_ticks(art, rng)
    lessons = [draw_lesson(art, rng, plan.oddities) for _ in range(round(plan.lessons * share))]
    if plan.finder_steps:
        click.echo("Teaching the finder.")
        teach_finder(finder, lessons, round(plan.finder_steps * share), plan.learning_rate, rng)
    export(finder, folder / "finder.onnx")
    click.echo("Collecting its false alarms.")
    finished = IndexFinder(folder)
    alarms = [false_alarms(finished, lesson) for lesson in lessons]
    if plan.oddities:
        alarms = [
            found + oversized_places(lesson, rng) for found, lesson in zip(alarms, lessons, strict=True)
        ]
    click.echo("Teaching the namer.")
    teach_namer(namer, lessons, alarms, round(plan.namer_steps * share), plan.learning_rate, rng)
    export(namer, folder / "namer.onnx")
    torch.save(both.state_dict(), folder / "networks.pt")


def finish(art: Art, trained: Path, folder: Path) -> None:
    """Put the last round's networks in the folder, in the form that is shipped."""
    rng = Random(SEED)
    lessons = [draw_lesson(art, rng, oddities=True) for _ in range(SAMPLE_LESSONS)]
    shutil.copy(trained / "finder.onnx", folder)
    quantise_namer(trained / "namer.onnx", folder / "namer.onnx", lessons)


@click.command(help=__doc__)
@click.option("--share", default=1.0, help="Do this share of the work as a trial, and ship nothing.")
@click.option("--from-round", default=1, help="Go on from the earlier rounds that the last run left.")
def main(share: float, from_round: int) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    work = Path("build/weights" if share == 1 else "build/trial-weights")
    art = training_art(court_pictures(Path("build/courts")), Random(SEED))
    for number in range(from_round, len(ROUNDS) + 1):
        train_round(number, art, share, work)
    made = WEIGHTS if share == 1 else work
    finish(art, work / f"round-{len(ROUNDS)}", made)
    click.echo(f"The weights are in {made}, after {time.process_time() / 60:.0f} minutes of one core.")


main()
