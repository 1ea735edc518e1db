"""From a line of text to a command."""

import re

from pegboard.cards.refusals import BadSyntax
from pegboard.game import commands as say
from pegboard.game.entries import Hand
from pegboard.game.game import Game
from pegboard.game.house import HouseRules
from pegboard.language.lines import LINE_BYTES, NOT_TEXT
from pegboard.language.usage import USAGE, known_word
from pegboard.language.words import QUOTED, WITH_QUOTED_NAMES, Words, words_of

_NAMING = "|".join(WITH_QUOTED_NAMES)
# A name in JSON's quotes may hold a #.
_WITH_NAMES = re.compile(
    rf'\s*((name|seat|credit)[\s,;|][^"#]+{QUOTED}|({_NAMING})\s([^"#]|{QUOTED})*)(?=\s*(#|$))',
    re.IGNORECASE,
)


def without_comment(line: str) -> str:
    """The command on a line, which is empty if there is none."""
    if len(line.replace("\ufffd", "?").encode(errors="replace")) > LINE_BYTES:
        raise BadSyntax(f"That line is over {LINE_BYTES:,} bytes. Send one short command a line.")
    if "\n" in line or "\r" in line:
        raise BadSyntax("That is more than one line. Send one command at a time.")
    line = line.lstrip("\ufeff")  # where two files were joined
    name = _WITH_NAMES.match(line)
    command = name[0] if name else line.partition("#")[0]
    if NOT_TEXT.search(command):
        raise BadSyntax("That line holds bytes that are not text. Save or send it as UTF-8.")
    return command.strip() if words_of(command) else ""


def read(line: str, game: Game | None = None) -> say.Command | None:
    """None for a blank line or a comment. The game gives the players' names, and the running count."""
    if not (text := without_comment(line)):
        return None
    verb = USAGE[known_word(words_of(text)[0])]
    words = Words(text, verb.form, game or Game())
    command = verb.read(words)
    words.end()
    return command


def read_hand(text: str, rules: HouseRules) -> Hand:
    """One hand, as `count` takes it."""
    return Words(f"count {text}", USAGE["count"].form, Game(rules=rules)).hand()
