"""The page, in real Chromium."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.page.fingers import choose, click, open_tab, pick, pick_person
from tests.referee import hand_points
from tests.rig import Sim, eventually
from tests.seat import reads
from tools.browser import PHONE

LISTEN = """
window.heard = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function () { heard.push('tune'); start.call(this); };
let spokeInATap = false; // iOS is silent until then
speechSynthesis.speak = ({ text }) => {
  spokeInATap ||= window.event?.type === 'click';
  if (spokeInATap && text) heard.push(text);
};
"""


def oled(page):
    pixels = page.locator("#screen").evaluate(
        "(c) => [...c.getContext('2d').getImageData(0, 0, 128, 64).data]"
    )
    return Image.frombytes("RGBA", (128, 64), bytes(pixels)).getchannel("A")


def test_clicking_to_a_skunk(sim, visit):
    page = visit(sim.url)
    for line in ("peg blue 65", "peg red 99", "peg red 1"):
        sim.ask(line)
    click(page, "Blue +5", "Blue +2", "UNDO", "Red +5", "Red +5")
    click(page, "7", "8", "8", "9", "King", "Red +1")
    expect(page.locator("#scores")).to_have_text("Red 121 wins!Blue 70 skunked!")
    eventually(lambda: reads(oled(page), "SKUNK!"))
    assert oled(page) == Image.open(io.BytesIO(sim.get("/api/screen.png"))).convert("L")

    def leds_are_the_daemons():
        shown = page.evaluate("[...document.querySelectorAll('[data-led]')].map((led) => led.dataset.colour)")
        return shown == [bytes(led).hex() for lane in sim.get("/api/lights").values() for led in lane]

    eventually(leds_are_the_daemons)
    expect(page.locator("[data-led=red-121]")).to_have_attribute("opacity", "1")


def test_being_dealt_a_hand_and_claiming_it(sim, visit):
    page = visit(sim.url)
    open_tab(page, "Count")
    with page.expect_response("**/api/deal") as dealt:
        click(page, "Deal me a hand")
    *hand, starter = dealt.value.json()["cards"]
    points = hand_points(hand, starter, crib=False)
    expect(page.get_by_label("I make it")).to_be_focused()
    for claim, verdict in (
        (points, "You are right!"),
        (abs(points - 1) % 19, f"You said {abs(points - 1) % 19}."),
    ):
        page.get_by_label("I make it").fill(str(claim))
        page.keyboard.press("Enter")
        expect(page.locator("#counted .total")).to_have_text(f"Worth {points}. {verdict}")
    assert sim.state["scores"] == {"red": 0, "blue": 0}


def test_the_keyboard_alone(sim, visit):
    page = visit(sim.url)
    page.keyboard.type("rrwu" + "78894" + "i")
    expect(page.locator("#scores")).to_contain_text("Red 10 Blue 12")
    expect(page.get_by_role("img", name="The screen: BLUE's cards")).to_be_visible()
    page.keyboard.type("/peg red tree\n")
    expect(page.locator("#log .refused")).to_contain_text("'tree' is not a whole number")
    expect(page.get_by_role("textbox", name="Command")).to_have_value("peg red tree")
    page.get_by_role("tab", name="Command").focus()
    for _ in range(5):
        page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="Ace of spades").focus()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#tray").get_by_role("button", name="2 of hearts")).to_be_visible()
    assert sim.state["scores"] == {"red": 10, "blue": 12}


def test_sound_speech_and_the_mute(sim, visit):
    page = visit(sim.url, before=LISTEN)
    page.keyboard.press("Escape")  # which is no tap
    click(page, "Voice")
    sim.ask("hand red 2 2 4 6 K")
    eventually(lambda: page.evaluate("heard") == ["tune", "A pair is two."])
    click(page, "Sound")
    sim.ask("hand blue 2 2 4 6 K")
    expect(page.locator("#said")).to_contain_text("Blue's cards")
    assert len(page.evaluate("heard")) == 2
    page.reload()
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")


def test_it_says_when_the_daemon_is_lost_and_when_the_game_is_resumed(sim, visit, tmp_path):
    page = visit(sim.url)
    sim.ask("peg red 17")
    sim.process.kill()
    expect(page.get_by_role("status")).to_contain_text("Lost the board")
    click(page, "Red +5")
    expect(page.locator("#said")).to_contain_text("did not answer")
    with Sim(tmp_path / "state", port=sim.port) as restarted:
        expect(page.get_by_role("status")).to_have_text("Resumed your game: Red 17, Blue 0.")
        click(page, "Red +1")
        expect(page.locator("#scores")).to_contain_text("Red 18")
        restarted.ask("new")
        restarted.ask("peg red 1")
        expect(visit(sim.url).locator("#notices")).to_be_empty()


def test_it_fits_and_everything_has_a_name(sim, visit):
    for line in (f"name red {'W' * 24}", "match 3 players 3", "hand red 5C 5D 5S JH 5H"):
        sim.ask(line)
    page = visit(sim.url)
    for tab in ("Play", "Count", "Learn", "Command", "Game", "History", "Help"):
        open_tab(page, tab)
        if tab == "History":
            page.locator("#games summary").press("Enter")
            expect(page.get_by_role("img", name="The race to 121")).to_be_visible()
        for width in (1280, 768, 375, 320):
            page.set_viewport_size({"width": width, "height": 740})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, tab
        unnamed = r"- (button|textbox|spinbutton|combobox|checkbox|img|link)(:| \[|$)"
        assert not re.findall(unnamed, page.locator("body").aria_snapshot(), re.MULTILINE), tab


def test_a_match_from_two_phones_is_found_in_the_history(tmp_path, visit):
    name = '<b>Zoë</b> #1 "&"'
    with Sim(tmp_path / "state", settings='[web]\nphones = true\nhost = "127.0.0.1"') as sim:
        laptop = visit(sim.url, PHONE)
        open_tab(laptop, "Help")  # where it has no lights to draw
        first = visit(sim.url, PHONE)
        second = visit(first.url, PHONE)  # as "Open in Safari" does: the address, and no cookie
        open_tab(first, "Game")
        pick_person(first, "Who plays red", name)
        first.get_by_label("To", exact=True).fill("31")
        first.get_by_label("Game or match").select_option("A new match")
        choose(first, "Start")
        open_tab(first, "Board")
        expect(second.locator("#scores")).to_contain_text("Match to 3: 0–0")

        open_tab(second, "Count")
        pick(second, "5C 5D 5S JH 5H")
        choose(second, "Peg for Blue")
        open_tab(second, "Board")
        expect(first.locator("#scores")).to_contain_text("Blue 29")
        click(first, f"{name} +5")
        expect(second.locator("#scores")).to_contain_text(f"{name} 5")
        click(second, "Blue +2")
        expect(first.locator("#scores")).to_contain_text("Match to 3: 0–1")
        click(first, "MENU", "MENU")
        expect(second.locator("#scores")).to_contain_text(f"{name} 0 crib")
        sim.ask("peg blue 30")
        click(second, "Blue +5")
        for page in (first, second):
            expect(page.locator("#scores")).to_contain_text("Blue wins the match, 3–0")

        open_tab(first, "History")
        expect(first.locator("#games summary")).to_contain_text(
            [f"{name} 0, Blue 31: Blue won, {name} skunked", f"{name} 5, Blue 31: Blue won"]
        )
        open_tab(first, "Players")
        choose(first, "Blue Won 2 of 2")
        expect(first.locator("#player")).to_contain_text("Skunks1 given")
        expect(first.locator("#player")).to_contain_text("Best hand29")
        open_tab(first, "Games")
        first.locator("#games summary").last.click()
        expect(first.locator("tbody tr")).to_contain_text(
            ["New game", "Blue +29 hand", f"{name} +5", "Blue +2"]
        )
        expect(first.locator("polyline")).to_have_count(2)
        assert first.locator("b", has_text=re.compile("^Zoë$")).count() == 0

        open_tab(first, "Board")
        click(first, "MENU", "5", "6", "OK", "OK")
        expect(second.get_by_role("status")).to_contain_text("locked out")
        expect(first.get_by_role("img", name="The screen: Scan this")).to_be_visible()
        sim.ask("new")
        expect(first.locator("#scores")).to_contain_text("Blue 0")
        expect(second.locator("#scores")).to_contain_text("Blue 31")
        expect(laptop.locator("#scores")).to_contain_text("Blue 0")
        assert first.url == laptop.url != sim.url
        second.reload()
        refusal = second.get_by_text("This board needs its token")
        assert refusal.evaluate("(text) => parseInt(getComputedStyle(text).fontSize)") >= 20
