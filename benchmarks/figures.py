from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    found: str
    target: str = ""
    met: bool | None = None
