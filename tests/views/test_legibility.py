"""Every screen is held to its edges, and what must be read to go on to capitals of 10 pixels."""

import ast
import re
from pathlib import Path

import pytest

import pegboard
from pegboard.controls.screens.pages import in_pages
from pegboard.game.values import replace
from pegboard.scene import Message, Number, gist_first
from pegboard.views.screen import draw_screen
from pegboard.views.typefaces import SMALL, lettering
from tests.seat import places_of
from tools.scenes import SCRIPTS, scene_after

LEAST_CAPITAL = 10
LONG_NAMES = f"name red {'W' * 24}; name blue {'M' * 24}; name green {'Æ' * 24}"
AT_REST = scene_after("peg red 1")


def words(text, scene):
    """Without names, which may be cut short."""
    for colour in scene.game.colours:
        text = text.replace(scene.names.shown(colour), " ")
    return set(re.findall(r"\w+\b(?!…)", text))


def faults(scene):
    """What is clipped, drawn over, or not large though it must be read."""
    canvas, large = draw_screen(scene), []
    found = list(canvas.clipped)
    for text, face in canvas.written:
        _, top, _, bottom = lettering("H", face).getbbox()
        if face != SMALL or (scene.saved and not scene.faults):  # an alert takes the hint's place
            found += [] if places_of(canvas.picture, text, face) else [f"drawn over: {text}"]
        large += [text] if bottom - top >= LEAST_CAPITAL else []
    for text in scene.panel.must_be_read():
        gist = (
            re.sub(r"( [+-]\d+) [^+-]+$", r"\1", text)
            if text == getattr(scene.panel, "caption", "")
            else text
        )
        found += [f"not large: {word}" for word in words(gist, scene) - words(" ".join(large), scene)]
    return found


@pytest.mark.parametrize(
    "table", ["state", LONG_NAMES, f"new players 3; {LONG_NAMES}"], ids=["plain", "long names", "three"]
)
def test_every_screen_in_the_gallery(table):
    for name, script in SCRIPTS.items():
        scene = scene_after(f"{table}; {script}")
        # Its password is written out in place of the code, and of the words that ask for a scan.
        assert (draw_screen(scene).clipped if name == "wifi-in-words" else faults(scene)) == [], name


def test_small_and_clipped_words_are_noticed():
    class Whispered(Message, frozen=True):
        def must_be_read(self):
            return [self.detail]

    assert faults(replace(AT_REST, panel=Whispered("Loud", "Quiet"))) == ["not large: Quiet"]
    assert faults(replace(AT_REST, panel=Number("Far too many words for one line", "1", "")))


ONLY_FOR_TYPED_WORDS = ("spellings.py", "sentences.py", "set_apart.py", "record_mends.py")


def refusals():
    """The text of each refusal in the rooms that a press reaches, with a colour for whatever is filled in."""
    rooms = ["controls", "hand_entry", "game", "solo", "coach", "table", "board", "journal", "cards"]
    for path in (path for room in rooms for path in (Path(pegboard.__file__).parent / room).rglob("*.py")):
        if path.name in ONLY_FOR_TYPED_WORDS:
            continue
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in (
                "AgainstRules",
                "BadCards",
                "GameOver",
            ):
                parts = getattr(node.args[0], "values", node.args[:1])
                yield "".join(part.value if isinstance(part, ast.Constant) else "green" for part in parts)


def test_every_refusal_fits_with_its_gist_large():
    texts = set(refusals())
    assert len(texts) > 60
    assert {
        text: found for text in texts if (found := faults(replace(AT_REST, panel=gist_first(text))))
    } == {}


def test_the_coachs_words_take_as_many_pages_as_they_need():
    verdict = "10 10 to {} crib cost 10.4 points on average. 10 K was best."
    text = f"{verdict.format('your')} {verdict.format('their')} {'And on ' * 15}it runs."
    pages = in_pages(text)
    assert " ".join(pages).split() == text.split() and pages[1].startswith("10 10 to their")
    assert not any(faults(replace(AT_REST, panel=Message(page, hint="OK: next"))) for page in pages)


@pytest.mark.parametrize(
    "script",
    [
        "new claims tournament; hand red 7 8 8 9 K claim 28; undo",
        "new claims muggins; hand red 5 5 5 J 5 nobs claim 12; undo",
        "peg red 20; amend 1 to blue; undo",
        "cut J; misdeal; undo",
        "cut 5; play K Q 9; go; undo",
        "peg red 20; amend 1 to blue; keys back",
    ],
)
def test_no_caption_is_cut_beyond_reading(script):
    canvas = draw_screen(scene_after(f"name red Margaret; name blue Christopher; {script}"))
    cut_names = [name for text, _ in canvas.written for name in re.findall(r"(\w*)…", text)]
    assert canvas.clipped == [] and all(len(name) >= 3 for name in cut_names), canvas.written
