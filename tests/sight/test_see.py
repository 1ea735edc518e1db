import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from PIL import ExifTags, Image

from pegboard.cards.card import Card
from pegboard.cli import main
from pegboard.sight.sighting import SeenCard, Sighting
from pegboard.sight.telling import sighting_in_words
from tests.rig import Sim, pegboard
from tools import accuracy
from tools.drawn.scenes import Laid, draw_scene

HAND = ["7H", "8H", "8C", "TD", "KS"]
WITHOUT_THE_READER = "import sys; sys.modules.update(numpy=None, onnxruntime=None)\n"
WITHOUT_THE_READER += "from pegboard.cli import main; main()"


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("photos")
    laid = [Laid(card, 150 + 220 * place, 260) for place, card in enumerate(HAND[:4])]
    picture = draw_scene([*laid, Laid(HAND[4], 1050, 700, 90)], "wood")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    picture.transpose(Image.Transpose.ROTATE_90).save(folder / "hand.jpg", exif=exif)
    draw_scene([], size=(320, 240)).save(folder / "bare.png")
    (folder / "notes.jpg").write_text("no picture")
    return folder


def test_each_photo_gets_a_line_of_json(photos):
    done = pegboard("see", "--json", photos / "hand.jpg", photos / "bare.png")
    assert (done.returncode, done.stderr) == (0, "")
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"file": str(photos / "hand.jpg"), "cards": HAND, "starter": "KS", "sure": True},
        {"file": str(photos / "bare.png"), "cards": [], "starter": None, "sure": True},
    ]


def test_bad_files_are_named_and_the_others_are_read(photos, monkeypatch):
    monkeypatch.chdir(photos)
    done = CliRunner().invoke(
        main, ["see", "notes.jpg", "gone.jpg", "-", "bare.png"], (photos / "hand.jpg").read_bytes()
    )
    assert done.exit_code == 2
    assert done.stdout == "-: 7H 8H 8C 10D KS. The starter is KS.\nbare.png: No cards were found.\n"
    assert (
        done.stderr
        == "notes.jpg: The file is not a JPEG, PNG or WebP picture.\ngone.jpg: No such file or directory.\n"
    )


def test_a_bad_file_keeps_its_line_in_json(photos):
    done = CliRunner().invoke(main, ["see", "--json", str(photos / "notes.jpg")])
    assert (done.exit_code, json.loads(done.stdout)["error"]) == (2, "picture")


def test_doubt_and_too_many_cards_are_said():
    seen = SeenCard(Card("TH"), (0, 0), 0, ((0, 0),) * 4, confidence=1, sure=True, runner_up=Card("TD"))
    assert (
        sighting_in_words(Sighting((replace(seen, sure=False),), sure=False))
        == "10H. 10H is in doubt, and may be 10D."
    )
    assert (
        sighting_in_words(Sighting((seen,), sure=False)) == "10H. There may be a card that could not be read."
    )
    assert sighting_in_words(Sighting((seen,) * 7)).endswith("That is 7 cards, too many for a hand.")
    assert "too many" not in sighting_in_words(Sighting((seen,) * 6))


def test_without_the_reader_the_board_works_and_see_says_how_to_get_it(photos, tmp_path):
    command = [sys.executable, "-c", WITHOUT_THE_READER]
    done = subprocess.run([*command, "see", photos / "hand.jpg"], capture_output=True, text=True)
    assert done.returncode == 2 and "pip install '.[sight]'" in done.stderr
    with Sim(tmp_path, command=command) as sim:
        assert sim.get("/api/screen.png").startswith(b"\x89PNG")


def test_the_board_starts_without_importing_the_reader():
    script = "import sys, pegboard.cli, pegboard.launch; print({'numpy', 'onnxruntime'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"


@pytest.mark.parametrize(
    ("labels", "said"),
    [
        (HAND, "1 exactly right, 1 sure, 0 sure but wrong; 5 of 5 cards found, and 0 that"),
        (list("788TK"), "1 exactly right, 1 sure, 0 sure but wrong; 5 of 5 cards found, and 0 that"),
        (["7D", *HAND[1:]], "0 exactly right, 1 sure, 1 sure but wrong; 4 of 5 cards found, and 1 that"),
        (list("78TK"), "0 exactly right, 1 sure, 1 sure but wrong; 4 of 4 cards found, and 1 that"),
    ],
)
def test_accuracy_is_measured_against_a_folders_labels(photos, labels, said):
    (photos / "labels.json").write_text(json.dumps({"hand.jpg": labels}))
    assert said in CliRunner().invoke(accuracy.main, [str(photos)]).stdout
