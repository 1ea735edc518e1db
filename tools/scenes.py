"""Every kind of screen, each reached as players would reach it."""

import random
from typing import Any

from pegboard.board.equipment import Equipment
from pegboard.game.values import replace
from pegboard.journal.journal import Journal
from pegboard.journal.past_games import MatchSoFar, PastGame
from pegboard.journal.records import Player, Seated
from pegboard.scene import Scene
from pegboard.settings.sections import HotspotSettings, Settings, TrackSettings
from pegboard.table.table import Table
from tools.lying import lying

_MIDGAME = "peg red 47; peg blue 38; deal; deal"
_NEARLY = "peg red 99; peg red 13"
_SHOWN = "cut 4; show 7 8 8 9; show 4 5 6 K"
_REFEREE = "keys 4 go ok red+1"
_REFEREED = f"{_REFEREE} A 2 A 3 6 6 5 4"
_THREE = "new players 3; peg red 99; peg red 9; peg blue 99; peg blue 1; peg green 88; dealer blue"
_SOLO = "new against club seed 3"
_SOLO_PLAYED = f"{_SOLO}; throw 4 5; play K; play 8; play Q; play J"
_PAST = PastGame(1, 121, {"red": 121, "blue": 88}, "red", {"blue": "skunk"}, {"red": "Red", "blue": "Blue"})
_PAST.date, _PAST.match = "2027-03-02", MatchSoFar(1, 2, {"red": 2, "blue": 0})
_VETERAN = Player("Red", 10_000, 5210, 830, 790, 3, 14, 2510, 1400, 1250, 29, "5C 5D 5S JH 5H")
_VETERAN.as_pone, _VETERAN.as_dealer = Seated(900, 1900, 7300), Seated(910, 3200, 7200, 4300)

_NEW_NAME = "keys menu 5 A A A"
_HOTSPOT = HotspotSettings("Pegboard", "fifteen-two")
# A script that begins with one of these, or with "no lights", is played on that build.
BUILDS: dict[str, dict[str, Any]] = {
    "no buttons": {"has_buttons": False},
    "no keypad": {"has_keypad": False},
    "hotspot": {"hotspot": _HOTSPOT},
    "long password": {"hotspot": replace(_HOTSPOT, password="fifteen-two-fifteen-four-and-a-pair")},
}

# Commands, with "keys" for several presses, and "wait", "fault" and "unsaved" for what happens around them.
SCRIPTS = {
    "help-peg": "state",
    "help-count": "keys ok",
    "help-undo": "keys ok ok",
    "new-game": "keys back",
    "pegging": f"{_MIDGAME}; keys red+5 red+5 red+2",
    "scores": f"{_MIDGAME}; hand blue 7 8 8 9 4; wait",
    "undo-this": f"{_MIDGAME}; keys red+5 red+2 back",
    "near-the-end": f"{_NEARLY}; peg blue 96; dealer red",
    "undone": f"{_MIDGAME}; hand red 7 8 8 9 4; undo",
    "names": "name red Zoë Åkesson; name blue François; peg red 28; peg blue 60; peg blue 45",
    "long-names": "name red Wilhelmina Featherstone; name blue Дмитрий; hand red 5 5 5 J 5 nobs; wait",
    "one-rank": "keys K",
    "number": "keys A 2",
    "number-options": "keys 8 go",
    "typing": "keys 7 8 8",
    "no-starter": "keys 7 8 8 9 red+5",
    "stray-rank": "keys K red+2",
    "five-of-a-kind": "keys 5 5 5 5 5",
    "ready": f"{_MIDGAME}; keys J 5 4 6 3",
    "options": "new players 3; keys 7 8 9 T 4 go",
    "few-options": "keys 7 8 8 9 K go",
    "flush": "keys 7 8 9 T 4 go 4",
    "nobs": f"{_MIDGAME}; keys J 5 4 6 3 blue+1",
    "count": f"{_MIDGAME}; keys J 5 4 6 3 blue+1 ok",
    "count-pair": f"{_MIDGAME}; keys 7 8 8 9 K red+1",
    "no-flush": f"{_MIDGAME}; keys 7 8 8 9 K red+1 go",
    "flushes": f"{_MIDGAME}; keys 2 4 6 8 K red+1 go",
    "reopened": f"{_MIDGAME}; keys J 5 4 6 3 blue+1 ok back",
    "reopened-erased": f"{_MIDGAME}; keys 2 4 6 8 K red+1 go 4 back back",
    "only-counted": "keys 7 8 8 9 K ok",
    "count-suits": "count 4H 5H 6H JH 5D",
    "count-29": "hand red 5C 5D 5S JH 5H claim 29",
    "stepping": "keys J 5 4 6 3 blue+1 ok menu 5 2 ok",
    "same-hand": "keys 7 8 8 9 K blue+1 7 8 8 9 K blue+1",
    "claim": "new claims muggins; keys 7 8 8 9 K blue+1 8",
    "claim-with-flush": "new claims muggins; keys 2 4 6 8 K go 4 blue+1",
    "no-such-claim": "new claims muggins; keys 7 8 8 9 K blue+1 2 7 ok",
    "muggins": "new claims muggins; keys 7 8 8 9 K blue+1 8 ok",
    "overclaim": "new claims tournament; hand blue 4H 5H 6H JH 5D claim 22",
    "claim-nobs": "new claims muggins; keys J 5 4 6 3 blue+1 9 ok",
    "claim-flush": "new claims muggins; keys 2 4 8 K Q blue+1 4 ok",
    "far-out": "new claims muggins; keys 7 8 8 2 K blue+1 A 2 ok",
    "check": "keys blue+1 blue+5 blue+2 blue+1 J 5 4 6 3 go 2",
    "check-nobody": "keys J 5 4 6 3 go 2",
    "whose-crib": "keys 4 go ok",
    "referee": f"{_MIDGAME}; {_REFEREE} K 9 3",
    "referee-run": f"{_MIDGAME}; {_REFEREE} 7 5 6",
    "missed-go": f"{_REFEREE} K Q 9 8",
    "habit": f"{_REFEREE} 7 8 red+2",
    "refereed-show": _REFEREED,
    "refereed-count": f"{_REFEREED} ok",
    "refereed-crib": f"{_REFEREED} ok ok 9 T",
    "refereed-crib-ready": f"{_REFEREED} ok ok 9 T Q 2",
    "menu": "peg red 3; keys menu",
    "menu-refereeing": f"{_REFEREE} menu",
    "menu-after-a-win": f"{_NEARLY}; peg red 9; wait; keys menu",
    "more": "keys menu 5",
    "seats": "name red Ann; keys menu 5 A",
    "pick-a-name": "keys menu 5 A A",
    "spelling": f"{_NEW_NAME} 2 6 6 go 6 6",
    "last-moves": f"peg blue 2; {_SHOWN}; peg red 1; keys menu 2 go",
    "mend": "keys J 5 4 6 3 blue+1 red+2 menu 2 2",
    "new-points": "peg blue 2; keys menu 2 A 3 4",
    "mend-cards": "keys J 5 4 6 3 blue+1 ok menu 2 A 4",
    "mend-rank": "keys J 5 4 6 3 blue+1 ok menu 2 A 4 back",
    "mend-deal": "cut J; play 7 8; keys menu 2 A",
    "misdeal": "cut J; play 7 8; keys menu 2 A 3",
    "new-game-form": "keys menu 3",
    "cut-for-deal": "keys menu 3 4 3 9",
    "leave": "peg red 3; keys menu 3 A",
    "volume": "keys menu 5 8",
    "phones": "keys menu 5 6",
    "records-menu": "keys menu 5 5",
    "records": "keys menu 5 5 A",
    "averages": "keys menu 5 5 A ok ok ok ok ok ok",
    "head-to-head": "keys menu 5 5 2",
    "day-card": "keys menu 5 5 3",
    "matches": "keys menu 5 5 4",
    "past-game": "keys menu 5 5 5 A",
    "who-plays": "keys menu 3 7",
    "form-end": "keys menu 3 red+2",
    "after-crib": "show crib 7 8 8 9 K",
    "five-typing": "new cards 5; keys 7 8",
    "five-hand": "new cards 5; keys 7 8 9 K",
    "five-crib": "new cards 5; keys 7 8 9 K 2",
    "five-options": "new cards 5; keys 7 8 9 K go",
    "five-count": "new cards 5; show 4H 5H 9H 6C",
    "learn": "new claims learn; show 2 4 9 9 K claim 4",
    "seen": f"{_MIDGAME}; see 7H 8S 8D 9C | KS",
    "seen-count": f"{_MIDGAME}; see 4H 5H 6H JH | TH; keys blue+1",
    "seen-doubt": "see 7H 8S TD/TH 9C | KS",
    "seen-doubt-asked": "see 7H 8H TH/TD 9H | KS; keys blue+1",
    "seen-no-starter": "see 5H 5C JH 9D KS",
    "seen-starter": "see 5H 5C JH 9D KS; keys blue+1",
    "seen-starter-suit": "see 5H 5C JH 9D KS; keys blue+1 5",
    "seen-crib": "see 2C 4C 9C QC | 6D; keys blue+1",
    "seen-claim": "new claims muggins; see 5H 5C JH 9D KS; keys blue+1",
    "seen-four": f"{_MIDGAME}; see 7H 8S 8D | KS",
    "seen-lapsed": f"{_MIDGAME}; see 7H 8S 8D 9C | KS; wait",
    "seen-refereed": f"{_REFEREED}; see AH AS 6D 5C | 4S",
    "no-camera": f"{_MIDGAME}; fault camera",
    "keypad-seen": "no buttons; see 7H 8S 8D 9C | KS",
    "buttons-seen": "no keypad; see 7H 8S 8D 9C | KS",
    "buttons-seen-starter": "no keypad; see 5H 5C JH 9D KS; keys blue+1",
    "buttons-seen-crib": "no keypad; see 2C 4C 9C QC | 6D; keys blue+1",
    "solo-throw": f"{_SOLO}; keys 4 8",
    "solo-buttons": f"{_SOLO}; keys red+1 red+5 red+1",
    "solo-hint": f"{_SOLO}; keys go A",
    "solo-cut": f"{_SOLO}; throw 4 5",
    "solo-card": f"{_SOLO}; throw 4 5; play K; skip",
    "solo-play-over": f"{_SOLO_PLAYED}; skip",
    "solo-show": f"{_SOLO_PLAYED}; show",
    "solo-claim": f"new claims muggins; {_SOLO_PLAYED}; show; keys ok 6",
    "solo-crib": f"{_SOLO_PLAYED}; show; show; show",
    "best-throws": "keys 5 5 7 8 J K ok",
    "who-threw": "show 2 7 9 K 4; keys 5 5 go 3",
    "throw-cost": "show 2 7 9 K 4; keys 5 5 go 3 Q",
    "practice": "keys menu 5 4",
    "practice-missed": "keys menu 5 4 2 ok",
    "refusal": f"{_REFEREE} 5 go",
    "winning-hand": f"{_NEARLY}; peg blue 99; hand red 7 8 8 9 4",
    "win": f"{_NEARLY}; peg blue 99; peg red 12",
    "skunk": f"{_NEARLY}; peg blue 84; peg red 9",
    "double-skunk": f"{_NEARLY}; peg blue 52; peg red 9",
    "match": "match 5; peg blue 99; peg red 80; peg blue 22; new; peg red 99; peg blue 40",
    "match-game": "match 5; peg red 99; peg blue 99; peg blue 22",
    "match-won": "match 1; peg red 99; peg blue 99; peg blue 22",
    "three": _THREE,
    "three-win": f"{_THREE}; peg blue 21",
    "no-keypad": f"{_MIDGAME}; fault keypad",
    "not-saved": f"{_MIDGAME}; keys red+2; unsaved",
    "wifi": "hotspot; keys menu 5 6",
    "wifi-in-words": "long password; keys menu 5 6",
    "box-scores": f"no lights; {_MIDGAME}; hand blue 7 8 8 9 4; wait",
    "box-pegging": f"no lights; {_MIDGAME}; keys red+5 red+5 red+2",
    "box-near-the-end": f"no lights; {_NEARLY}; peg blue 86; dealer red",
    "box-three": f"no lights; {_THREE}",
    "box-61": "no lights; new to 61; peg red 28; peg blue 40; peg blue 12",
    "keypad-help-peg": "no buttons; state",
    "keypad-help-count": "no buttons; keys ok",
    "keypad-help-undo": "no buttons; keys ok ok",
    "keypad-ready": f"no buttons; {_MIDGAME}; peg red 2; keys 7 8 9 T 4",
    "keypad-peg": "no buttons; keys 8",
    "buttons-welcome": "no keypad; state",
    "buttons-help": "no keypad; keys menu red+2 red+2 menu menu",
    "buttons-scores": "no keypad; peg blue 7; wait",
    "buttons-menu": "no keypad; keys menu red+1",
    "buttons-list": "no keypad; peg blue 7; keys menu red+1 menu menu",
    "buttons-leave": "no keypad; peg blue 7; keys menu red+1 red+1 menu menu",
    "buttons-spelling": "no keypad; keys menu red+2 menu menu menu menu red+2 red+2 red+2 menu red+5",
}


def scene_after(script: str) -> Scene:
    journal = Journal()
    equipment = Equipment(
        can_shut_down=True,
        players=lambda: [_VETERAN],
        games=lambda *_: [_PAST],
        every_game=lambda _: [_PAST],
        dice=random.Random(1),
        invitation=lambda _: "http://pegboard.local:8121/?t=an-example-token",
    )
    commands = script.split("; ")
    for build in BUILDS.keys() & commands:
        equipment = replace(equipment, **BUILDS[build])
        commands.remove(build)
    settings = Settings()
    if "no lights" in commands:
        settings = Settings(track=TrackSettings(driver="none"))
        commands.remove("no lights")
    table, now = Table(journal, settings, equipment=equipment), 0.0
    for command in commands:
        verb, *words = command.split()
        if verb == "wait":
            now += 60
        elif verb == "fault":
            table.faults[words[0]] = "unplugged"
        elif verb == "see":
            table.see(lying(" ".join(words)), now)
        elif verb == "unsaved":
            journal.saved = False
        else:
            for line in [f"press {key}" for key in words] if verb == "keys" else [command]:
                table.handle(line, now)
    table.tick(now)
    return table.scene(now)
