"""The phones' token. It has a file of its own, so that no backup holds it and no restore changes it."""

import re
from pathlib import Path

from pegboard.journal.copying import named_when_whole

FILE_NAME = "token"


def read_token(directory: Path) -> str | None:
    """None if there is no file. Empty if it is spoilt, so that the board makes a new token."""
    try:
        text = (directory / FILE_NAME).read_text("ascii", "replace").strip()
    except FileNotFoundError:
        return None
    return text if re.fullmatch(r"[\w-]{16,}", text, re.ASCII) else ""


def write_token(directory: Path, token: str) -> None:
    with named_when_whole(directory / FILE_NAME) as partial:
        partial.chmod(0o600)
        partial.write_text(token)
