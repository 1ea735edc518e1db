"""Photos, the webcam and the drawn scenes, in Chromium with the real reader."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.rig import Sim, eventually
from tools.browser import PHONE
from tools.mat_scenes import fanned, on_the_mat
from tools.page_types import STATIC


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    with Sim(tmp_path_factory.mktemp("camera") / "state") as sim:
        yield sim


@pytest.fixture
def sim(board):
    board.ask("new")
    return board


def take(page, panel, picture, **options):
    if isinstance(picture, Image.Image):
        picture.save(file := io.BytesIO(), "JPEG", quality=90, **options)
        picture = file.getvalue()
    with page.expect_file_chooser() as chooser:
        page.locator(f"#{panel}").get_by_role("button", name="Photo").click()
    chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": picture})


def holds(page, tray, cards):
    names = "cards => cards.map(card => card.dataset.card).join(' ')"
    eventually(
        lambda: page.locator(f"#{tray} .card").evaluate_all(names) == cards, f"the tray to hold {cards}"
    )


def scene(name):
    return (STATIC / f"scene-{name}.jpg").read_bytes()


def test_a_phones_photo_is_turned_upright_outlined_and_pegged(sim, visit):
    page = visit(sim.url, PHONE)
    page.click("#tab-count")
    exif = Image.Exif()
    exif[0x0112] = 6
    sideways = on_the_mat(fanned("2C 4C 9C QC", "6D")).resize((3200, 2400)).transpose(Image.ROTATE_90)
    take(page, "count", sideways, exif=exif)
    holds(page, "tray", "2C 4C 9C QC 6D")
    expect(page.locator("#hand-photo svg")).to_have_attribute("viewBox", "0 0 1600 1200")
    expect(page.locator("#hand-photo polygon:not(.mat)")).to_have_count(5)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.click("#peg-it .blue")
    page.get_by_role("button", name="No, a hand").click()
    eventually(lambda: sim.state["scores"]["blue"] == 8)
    expect(page.locator("#hand-photo")).to_be_empty()


def test_a_mended_card_leaves_the_starter_last_and_an_unclear_starter_is_asked(sim, visit):
    page = visit(sim.url)
    page.click("#tab-count")
    take(page, "count", scene("hand"))
    page.click("#tray [data-card='8D']")
    page.click("#pack [data-card='7D']")
    holds(page, "tray", "7H 8S 9C 7D KS")
    take(page, "count", on_the_mat(fanned("JH 2H 4S 8C KD")))
    holds(page, "tray", "JH 2H 4S 8C KD")
    page.click("#peg-it .red")
    page.locator("#counted").get_by_role("button", name="2 of hearts").click()
    eventually(lambda: sim.state["scores"]["red"] == 1)


def test_six_cards_go_to_best_throw_and_bad_photos_say_why(sim, visit):
    page = visit(sim.url)
    page.click("#tab-count")
    Image.new("1", (12_000, 11_000)).save(huge := io.BytesIO(), "PNG", compress_level=1)
    for picture, cause in (
        (b"not a picture", "no picture"),
        (scene("hand")[:30_000], "cut short"),
        (huge.getvalue(), "over 120 megapixels"),
        (scene("bare"), "No cards"),
        (on_the_mat(fanned("AH 2C 3D 4S 5H 6C 7D")), "too many"),
    ):
        take(page, "count", picture)
        expect(page.locator("#hand-photo .refused")).to_contain_text(cause)
    holds(page, "tray", "")
    take(page, "count", scene("six"))
    holds(page, "six", "2D 5C 5H 9S JD QC")
    expect(page.locator("#best-throws")).to_contain_text("To your crib")
    expect(page.locator("#six-photo img")).to_be_visible()


def test_the_webcam_and_then_a_drawn_scene_are_the_boards_camera(sim, visit):
    page = visit(sim.url, before=WATCHING_THE_WEBCAM)
    page.click("#tab-camera")
    page.click("#webcam")
    expect(page.locator("#camera-says")).to_contain_text("Press whose they are")
    expect(page.locator("#live-outlines polygon.mat")).to_have_count(2)
    page.click("[data-key='blue+1']")
    eventually(lambda: sim.state["scores"]["blue"] == 15)
    page.get_by_role("button", name="A hand", exact=True).click()
    eventually(lambda: sim.state["seen"] == {"cards": ["7H", "8S", "8D", "9C", "KS"]})
    assert page.evaluate("webcam.active") is False
    page.get_by_role("button", name="Six cards").click()
    page.get_by_role("button", name="Best throw from these").click()
    holds(page, "six", "2D 5C 5H 9S JD QC")


WATCHING_THE_WEBCAM = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wanted) => (window.webcam = await open(wanted));
"""
