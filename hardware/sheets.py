"""Full-size landscape sheets, measured in millimetres, each with rulers to check the printer's scale."""

import math
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click
from fpdf import FPDF

Colour = tuple[int, int, int]
BLACK: Colour = (0, 0, 0)
GREY: Colour = (130, 130, 130)
INKS: dict[str, Colour] = {"red": (200, 0, 0), "blue": (0, 70, 200), "green": (0, 125, 40)}

# All ink stays this far inside the area that A4 and Letter share, which is 279 by 210.
MARGIN = 10
RULER = 100

paper_option = click.option("--paper", type=click.Choice(["a4", "letter"]), default="a4", show_default=True)
output_argument = click.argument("output", type=click.Path(dir_okay=False, path_type=Path))


class Measure(click.FloatRange):
    """A range that also refuses "nan", which no comparison catches."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        number = float(super().convert(value, param, ctx))
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


class Sheets(FPDF):
    def __init__(self, paper: str) -> None:
        super().__init__(orientation="landscape", unit="mm", format=paper)
        # A fixed date, so that redrawing an unchanged plan changes no byte.
        self.set_creation_date(datetime.fromtimestamp(0, UTC))

    def start_sheet(self, title: str, *advice: str) -> None:
        self.add_page()
        self.label(MARGIN + 8, MARGIN + 3, title, size=12, bold=True, align=0)
        for number, line in enumerate(advice):
            self.label(MARGIN + 8, MARGIN + 9 + 4 * number, line, size=9, align=0)
        self._rulers()

    def label(
        self,
        x: float,
        y: float,
        words: str,
        size: float = 7,
        colour: Colour = BLACK,
        bold: bool = False,
        align: float = 0.5,
    ) -> None:
        """Write words whose capitals are centred on y. Align is 0 to start at x, and 1 to end there."""
        self.set_font("Helvetica", "B" if bold else "", size)
        self.set_text_color(*colour)
        self.text(x - align * self.get_string_width(words), y + 0.36 * size / self.k, words)

    def pen(self, colour: Colour = BLACK, width: float = 0.2, dash: float = 0) -> None:
        self.set_draw_color(*colour)
        self.set_line_width(width)
        self.set_dash_pattern(dash, dash)

    def cross(self, x: float, y: float, arm: float) -> None:
        self.line(x - arm, y, x + arm, y)
        self.line(x, y - arm, x, y + arm)

    def save(self, path: Path) -> None:
        try:
            path.write_bytes(self.output())
        except OSError as error:
            raise click.UsageError(f"Cannot write {path}: {error.strerror}.") from error

    def _rulers(self) -> None:
        """One each way, since a printer can stretch the paper's feed alone."""
        left, bottom = MARGIN, 210 - MARGIN
        self.pen()
        self.line(left, bottom, left + RULER, bottom)
        self.line(left, bottom, left, bottom - RULER)
        for along in range(10, RULER + 1, 10):
            tick = 1.5 if along % 50 else 3
            self.line(left + along, bottom, left + along, bottom - tick)
            self.line(left, bottom - along, left + tick, bottom - along)
        advice = f'Print at 100 %, not "fit to page". Each ruler must measure {RULER} mm from the corner.'
        self.label(left + RULER + 4, bottom - 1.5, advice, size=9, align=0)


def sheet_command(draw: Callable[[str], Sheets], what: str) -> click.Command:
    """The program for a sheet whose only option is its paper."""

    @click.command(help=f"Write {what} to the PDF file OUTPUT.")
    @paper_option
    @output_argument
    def main(paper: str, output: Path) -> None:
        draw(paper).save(output)

    return main
