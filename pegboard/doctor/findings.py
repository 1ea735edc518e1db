"""One line of the doctor's report."""

from typing import Literal

from msgspec import Struct


class Finding(Struct, frozen=True):
    verdict: Literal["ok", "off", "note", "FAULT"]
    text: str
    mend: str = ""


LEFT_OUT = Finding("off", "The settings leave it out.")


def ok(text: str) -> Finding:
    return Finding("ok", text)


def note(text: str, mend: str) -> Finding:
    """The board works, and could work better."""
    return Finding("note", text, mend)


def fault(text: str, mend: str = "") -> Finding:
    return Finding("FAULT", text, mend)
