"""Lists the games that going back to an older store sets aside, as a sheet for `pegboard import`.

Usage: games_since.py OLDER_FOLDER NEWER_FOLDER SHEET. It prints how many there are.
"""

import sys
from pathlib import Path

from pegboard.journal.history import History
from pegboard.journal.spreadsheet import as_csv


def list_games_since(older: Path, newer: Path, sheet: Path) -> int:
    known = {game.id for game in History(older).every_game() if game.winner}
    since = [game for game in History(newer).every_game() if game.winner and game.id not in known]
    if since:
        sheet.write_bytes(as_csv(since))
    return len(since)


if __name__ == "__main__":
    print(list_games_since(*map(Path, sys.argv[1:])))
