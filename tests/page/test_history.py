"""The history on the page."""

import csv
import re

from playwright.sync_api import expect

from pegboard.journal.history import History
from pegboard.journal.restoring import restore
from tests.page.fingers import choose, open_tab, pick, pick_person, scores
from tests.rig import Sim, eventually
from tools.browser import PHONE


def test_it_keeps_its_place_when_someone_pegs(sim, visit):
    for line in ["peg red 1"] * 30 + ["new", "peg blue 1"] * 24:
        sim.ask(line)
    page = visit(sim.url, PHONE)
    open_tab(page, "History")
    choose(page, "Older games")
    page.locator("#games summary").last.press("Enter")
    moves = page.get_by_role("group", name="Each move")
    expect(moves.locator("tbody tr")).to_have_count(31)
    moves.evaluate("(moves) => { moves.scrollIntoView({ block: 'end' }); moves.scrollTop = 150; }")
    top = moves.bounding_box()["y"]
    sim.ask('new red "Ann"')
    sim.ask("peg red 2")
    expect(page.locator("#games summary")).to_have_count(26)
    assert moves.evaluate("(moves) => moves.scrollTop") == 150 and abs(moves.bounding_box()["y"] - top) <= 1


# Of each name, and of each letter between the names, in the order written.
LEFT_EDGES = """(line) => [...line.childNodes].filter((node) => node.nodeName !== "SMALL").flatMap((node) =>
  node.nodeName === "BDI" ? [node.getBoundingClientRect().left] : [...node.data.trimEnd()].map((_, at) => {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect().left;
  }))"""


def test_right_to_left_names_keep_their_line_in_order_and_the_page_says_how_to_restore(sim, visit):
    for line in ('new to 9 red "محمد 2" blue "علي"', "peg blue 4", "peg red 9"):
        sim.ask(line)
    page = visit(sim.url, PHONE)
    open_tab(page, "History")
    expect(page.locator("#games summary bdi")).to_have_text(["محمد 2", "علي", "محمد 2"])
    lefts = page.locator("#games summary").evaluate(LEFT_EDGES)
    assert len(lefts) > 10 and lefts == sorted(lefts)
    page.get_by_text("How to restore a backup").click()
    expect(page.get_by_text("sudo pegboard restore")).to_be_visible()


def test_a_club_evening_of_five_card_cribbage(sim, visit):
    for line in ('new red "Ann" blue "=Bo"', "peg blue 99", "peg blue 22"):
        sim.ask(line)
    page = visit(sim.url, PHONE)
    open_tab(page, "Game")
    expect(page.locator("#seats .blue option[value=Ann]")).to_have_count(1)
    page.get_by_role("combobox", name="Cards").select_option("Five")
    page.get_by_label("Game or match").select_option("A new match")
    page.locator("#house-rules summary").press("Enter")
    page.get_by_role("combobox", name="Claims").select_option("learn")
    page.get_by_label("Match points for a win").select_option("2, 3, 3, as in clubs")
    page.get_by_label("Red starts on").fill("50")
    choose(page, "Start")
    assert (scores(sim), sim.state["target"]) == ((50, 3), 61)

    open_tab(page, "Count")
    pick(page, "2 4 K 8")
    choose(page, "Peg for =Bo")
    expect(page.get_by_label("I make it")).to_be_focused()
    page.keyboard.type("0")
    choose(page, "Peg for =Bo")
    pick(page, "7 7 9 8")
    page.get_by_label("I make it").fill("10")
    choose(page, "Peg for Ann")
    expect(page.locator("#counted .missed")).to_have_count(1)
    expect(page.locator("#scores")).to_contain_text("Ann wins the match, 3–0")

    open_tab(page, "History")
    open_tab(page, "Club")
    expect(page.locator("#day-card tbody tr")).to_have_text(
        [re.compile(r"^1=Bo31\+63"), re.compile("^2Ann31−63")]
    )
    page.get_by_label("Points for a win, a skunk").last.select_option("usual")
    expect(page.locator("#day-card tbody tr")).to_have_text(
        [re.compile(r"^1=Bo31\+63"), re.compile("^2Ann21−63")]
    )
    expect(page.locator("#rivals")).to_contain_text("=Bo 1, Ann 1")
    expect(page.locator("#matches")).to_contain_text("Ann 3, =Bo 0: Ann won")

    open_tab(page, "Games")
    first_game = page.locator("#games summary").last
    first_game.press("Enter")
    pick_person(page, "Who really played", "Gus")
    choose(page, "Credit", "Leave out of the records")
    expect(first_game).to_contain_text("Gus 0, =Bo 121")
    expect(first_game).to_contain_text("left out")
    with page.expect_download() as download:
        page.get_by_role("link", name="spreadsheet").press("Enter")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["red_name"], row["blue_name"], row["left_out"]) for row in rows] == [
        ("Gus", "'=Bo", "yes"),
        ("Ann", "'=Bo", ""),
    ]


def test_another_page_sees_a_credit_and_saves_a_backup(sim, visit, tmp_path):
    for line in ('new to 9 players 4 red "Ann"', "peg red 9", "new players 2", "peg red 1"):
        sim.ask(line)
    page = visit(sim.url)
    open_tab(page, "History")
    first_game = page.locator("#games summary").last
    expect(first_game).to_contain_text("doubles")
    for line, shown in (
        ("credit 2 red Cy", "Cy won"),
        ("omit 2", "left out"),
        ('rename "Cy" "Di"', "Di won"),
    ):
        sim.ask(line)
        expect(first_game).to_contain_text(shown)
    with page.expect_download() as download:
        page.get_by_role("link", name="backup").press("Enter")
    restore(tmp_path, download.value.path())
    assert History(tmp_path).games() == History(tmp_path / "state").games()
    sim.ask("new against easy")
    expect(page.locator("#no-backup")).to_be_visible()
    assert sim.request("/api/backup")[0] == 422


def test_the_first_phone_in_another_zone_sets_the_clock(sim, visit):
    def phone(minutes_west, now):
        before = f"""Date.prototype.getTimezoneOffset = () => {minutes_west};
                     Date.prototype.getTime = () => Date.parse("{now}");"""
        page = visit(sim.url, PHONE, before)
        open_tab(page, "Board")
        choose(page, "Red +1")  # it is sent after any clock

    phone(209, "2031-03-15T08:00Z")  # 04:31 there, so still the night of the 14th
    phone(-601, "2040-01-01T12:00Z")
    eventually(lambda: scores(sim) == (2, 0))
    assert sim.get("/api/history")["games"][0]["date"] == "2031-03-14"


def test_the_page_says_what_damage_has_cost_until_that_is_closed(tmp_path, visit):
    (tmp_path / "state").mkdir()
    (tmp_path / "state" / "pegboard.db").write_text("not a database " * 99)
    with Sim(tmp_path / "state") as sim:
        page = visit(sim.url, PHONE)
        expect(page.locator("#notices")).to_contain_text("pegboard-damaged-1.db")
        page.get_by_role("button", name="Close").click()
        sim.ask("peg red 7")
        expect(page.locator("#scores")).to_contain_text("Red 7")
        expect(page.locator("#notices")).to_be_empty()
