"""Names that follow a rename at once, however many games hold them."""

from msgspec import Struct

from pegboard.game.people import person


class Identity(Struct, eq=False):
    """Whoever goes by one name, until that name is corrected."""

    became: "HeldName | None" = None


class HeldName(Struct):
    """A name as it was written, and whose it is."""

    written: str
    whose: Identity

    @property
    def now(self) -> str:
        """As it is spelt after every rename since."""
        latest, passed = self, []
        while latest.whose.became:
            passed.append(latest.whose)
            latest = latest.whose.became
        for identity in passed:  # so that no chain of renames is followed twice
            identity.became = latest
        return latest.written


class Roll:
    def __init__(self) -> None:
        self._people: dict[str, Identity] = {}

    def hold(self, name: str) -> HeldName:
        return HeldName(name, self._people.setdefault(person(name), Identity()))

    def rename(self, old: str, new: str) -> None:
        if identity := self._people.pop(person(old), None):
            identity.became = self.hold(new)
