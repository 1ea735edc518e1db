"""The machine under examination, seen through its files so that tests can supply their own."""

import os
import sys
from pathlib import Path

from msgspec import Struct

from pegboard.drivers.pi import ROOT, pi_model, read_text

SERVICE_USER = "pegboard"


class Account(Struct, frozen=True):
    name: str
    uid: int
    gids: frozenset[int]

    def may_use(self, device: os.stat_result) -> bool:
        shift = 6 if device.st_uid == self.uid else 3 if device.st_gid in self.gids else 0
        return self.uid == 0 or device.st_mode >> shift & 0o6 == 0o6


class Machine(Struct, frozen=True):
    root: Path
    uid: int
    gids: frozenset[int]  # of this login, which may be older than /etc/group

    @property
    def model(self) -> str | None:
        return pi_model(self.root)

    def path(self, name: str) -> Path:
        return self.root / name.lstrip("/")

    def read(self, name: str) -> str:
        return read_text(self.path(name))

    def group_name(self, gid: int) -> str:
        return next((row[0] for row in self._rows("/etc/group") if row[2] == str(gid)), str(gid))

    def enrolled_gids(self, user: str) -> frozenset[int]:
        return frozenset(int(row[2]) for row in self._rows("/etc/group") if user in row[3].split(","))

    def accounts(self) -> list[Account]:
        """Whoever is asking, and the service's user if it is installed."""
        users = self._rows("/etc/passwd")
        asking = next((row[0] for row in users if row[2] == str(self.uid)), "$USER")
        return [Account(asking, self.uid, self.gids)] + [
            Account(name, int(uid), self.enrolled_gids(name) | {int(gid)})
            for name, _, uid, gid, *_ in users
            if name == SERVICE_USER != asking
        ]

    def _rows(self, name: str) -> list[list[str]]:
        rows = (line.split(":") for line in self.read(name).splitlines())
        return [row for row in rows if len(row) >= 4 and row[2].isdecimal()]


def this_machine() -> Machine:
    if sys.platform == "win32":
        return Machine(ROOT, 0, frozenset())
    return Machine(ROOT, os.geteuid(), frozenset([os.getegid(), *os.getgroups()]))
