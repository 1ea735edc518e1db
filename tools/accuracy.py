"""Measure the reader on folders of labelled photos: python -m tools.accuracy FOLDER...

A folder's labels.json maps each file's name to its cards, as in {"a.jpg": ["7H", "TS"]}. Where labels are
ranks alone, only ranks are compared.
"""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import click

from pegboard.sight.pictures import open_picture
from pegboard.sight.reader import Reader
from pegboard.sight.runtime import WEIGHTS


@dataclass(frozen=True)
class Marked:
    """One photo's reading, set against its label."""

    name: str
    cards: int
    missed: list[str]
    extra: list[str]
    sure: bool

    @property
    def right(self) -> bool:
        return not self.missed and not self.extra


def mark_folder(reader: Reader, folder: Path) -> list[Marked]:
    marked = []
    for name, labels in json.loads((folder / "labels.json").read_bytes()).items():
        sighting = reader.read(open_picture((folder / name).read_bytes()))
        letters = min(map(len, labels), default=2)
        wanted, read = Counter(labels), Counter(seen.card[:letters] for seen in sighting.cards)
        missed, extra = sorted((wanted - read).elements()), sorted((read - wanted).elements())
        marked.append(Marked(name, len(labels), missed, extra, sighting.sure))
    return marked


def summary(photos: list[Marked]) -> str:
    right, sure = sum(photo.right for photo in photos), sum(photo.sure for photo in photos)
    sure_but_wrong = sum(photo.sure and not photo.right for photo in photos)
    cards = sum(photo.cards for photo in photos)
    missed, extra = sum(len(photo.missed) for photo in photos), sum(len(photo.extra) for photo in photos)
    return (
        f"{len(photos)} photos, {right} exactly right, {sure} sure, {sure_but_wrong} sure but wrong;"
        f" {cards - missed} of {cards} cards found, and {extra} that are not there"
    )


@click.command(help=__doc__)
@click.argument("folders", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--weights", type=click.Path(exists=True, path_type=Path), default=WEIGHTS)
@click.option("--each", is_flag=True, help="Also list each photo that is wrong or in doubt.")
def main(folders: tuple[Path, ...], weights: Path, each: bool) -> None:
    reader = Reader(weights)
    for folder in folders:
        if not (folder / "labels.json").is_file():
            raise click.UsageError(f"{folder} has no labels.json.")
        photos = mark_folder(reader, folder)
        for photo in photos:
            if each and not (photo.right and photo.sure):
                verdict = "sure" if photo.sure else "in doubt"
                click.echo(f"  {photo.name}: {verdict}, missed {photo.missed}, extra {photo.extra}")
        click.echo(f"{folder.name}: {summary(photos)}")


if __name__ == "__main__":
    main()
