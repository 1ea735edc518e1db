"""Draws labels for the keys of a USB numeric keypad, from the map that the daemon uses."""

from pathlib import Path

import click

from hardware.key_faces import draw_key
from hardware.sheets import GREY, Measure, Sheets, output_argument, paper_option
from pegboard.settings.file import SettingsError, load_settings
from pegboard.settings.sections import UsbKeypadSettings
from pegboard.settings.usb_pad import key_for

# The usual pad: each key's name, what is printed on it, and its column and row.
USUAL_PAD = {
    "KPSLASH": ("/", 1, 0),
    "KPASTERISK": ("*", 2, 0),
    "KPMINUS": ("-", 3, 0),
    **{f"KP{digit}": (str(digit), (digit - 1) % 3, 3 - (digit - 1) // 3) for digit in range(1, 10)},
    "KPPLUS": ("+", 3, 1),
    "BACKSPACE": ("Backspace", 3, 2),
    "KPENTER": ("Enter", 3, 3),
    "KP0": ("0", 0, 4),
    "KPDOT": (".", 2, 4),
}
SIGNS = {"/": "/  (divide)", "*": "*  (times)", "-": "-  (minus)", "+": "+  (plus)", ".": ".  (point)"}
ACROSS, DOWN = 26, 25
TOP = 44
LEFTS = (38, 168)  # one to use and a spare
ROOM_FOR_OTHERS = 4  # keys that the usual pad lacks go in one more row


def labels(settings: UsbKeypadSettings) -> list[tuple[str, str, int, int]]:
    """Each label's key of `press`, the key that it goes on, and its column and row."""
    named = dict.fromkeys(name.upper().removeprefix("KEY_") for name in settings.keys)
    others = [name for name in named if name not in USUAL_PAD and key_for(settings, name)]
    if len(others) > ROOM_FOR_OTHERS:
        raise click.UsageError(
            f"The sheet holds {ROOM_FOR_OTHERS} keys beyond the usual pad's, and usb_keypad.keys has "
            f"{len(others)}: {' '.join(others)}. Print them from two settings files."
        )
    pad = USUAL_PAD | {name: (name, column, 5) for column, name in enumerate(others)}
    return [
        (key, printed, column, row)
        for name, (printed, column, row) in pad.items()
        if (key := key_for(settings, name))
    ]


def draw(settings: UsbKeypadSettings, size: float, paper: str) -> Sheets:
    sheets = Sheets(paper)
    sheets.start_sheet(
        "Pegboard labels for a USB numeric keypad, and a spare set",
        f"Cut out each {size:g} mm square, and glue it to the key named above it. Cover with sticky tape.",
        "Num Lock needs no label. Not every pad has Backspace.",
    )
    for left in LEFTS:
        for key, printed, column, row in labels(settings):
            x, y = left + column * ACROSS, TOP + row * DOWN
            sheets.label(x, y - size / 2 - 2.5, f"on {SIGNS.get(printed, printed)}", size=8, colour=GREY)
            draw_key(sheets, key, x, y, size, size)
    return sheets


@click.command(context_settings={"show_default": True})
@click.option("--config", type=click.Path(path_type=Path), help="A settings file that changes the map.")
@click.option("--size", type=Measure(9, 18), default=12, help="A label's side, in millimetres.")
@paper_option
@output_argument
def main(config: Path | None, size: float, paper: str, output: Path) -> None:
    """Write the USB keypad's labels to the PDF file OUTPUT."""
    try:
        settings = load_settings(config).usb_keypad if config else UsbKeypadSettings()
    except SettingsError as error:
        raise click.UsageError(str(error)) from error
    draw(settings, size, paper).save(output)


if __name__ == "__main__":
    main()
