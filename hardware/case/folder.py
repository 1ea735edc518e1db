"""Writing a folder of cut files, for the case or for the camera's stand."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from hardware.case import dxf, svg
from hardware.case.shapes import Part
from hardware.dimensions import PLYWOOD
from hardware.sheets import Measure

thickness_option = click.option(
    "--thickness", type=Measure(2.7, 3.3), default=PLYWOOD, help="The plywood's, in mm."
)
folder_argument = click.argument("folder", type=click.Path(file_okay=False, path_type=Path))


def write_folder(folder: Path, sheets: Mapping[str, Sequence[Part]], pictures: Mapping[str, str]) -> None:
    """Each sheet is written as SVG and as DXF. A picture is the text of an SVG."""
    files = {f"{name}.svg": text for name, text in pictures.items()}
    for name, parts in sheets.items():
        files |= {f"{name}.svg": svg.cut_file(parts), f"{name}.dxf": dxf.cut_file(parts)}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise click.UsageError(f"Cannot write {error.filename}: {error.strerror}.") from error
