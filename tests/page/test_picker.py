"""The card picker and the start form, on a phone."""

from playwright.sync_api import expect

from tests.page.fingers import button, choose, open_tab, pick, pick_person, scores
from tools.browser import PHONE


def test_a_careless_deal_and_nothing_jumps(sim, visit):
    page = visit(sim.url, PHONE)
    open_tab(page, "Count")
    outcome = page.locator("#counted")

    def places():
        fixed = page.locator("#count .ranks button, #count-form button")
        return fixed.evaluate_all("(all) => all.map((each) => each.getBoundingClientRect().toJSON())")

    at_first = places()
    assert all(min(box["width"], box["height"]) >= 44 and box["bottom"] < 600 for box in at_first)
    pick(page, "7 8 8 9 K")
    choose(page, "Peg for Blue")
    expect(outcome).to_contain_text("Blue’s cards: 12.")
    sim.ask("undo")
    expect(outcome).to_be_empty()
    sim.ask("redo")
    sim.ask("peg red 6")

    pick(page, "2 4 6 J K")
    choose(page, "Peg for Red")
    expect(outcome).to_contain_text("Red’s cards: 0.")
    assert places() == at_first
    choose(page, "Add nobs")
    expect(outcome).to_contain_text("Red’s cards: 1.")
    choose(page, "Flush 5")
    expect(outcome).to_contain_text("Red’s cards: 6.")
    assert (scores(sim), sim.state["starter"], sim.state["dealer"]) == ((12, 12), None, "red")

    pick(page, "5 5 6 7 4")
    expect(outcome).to_be_empty()
    choose(page, "Count it")
    expect(outcome).to_contain_text("Worth 14.")
    assert places() == at_first
    page.get_by_label("Crib", exact=True).check()
    expect(outcome).to_be_empty()
    open_tab(page, "Help")
    page.get_by_role("heading", name="Commands").scroll_into_view_if_needed()
    expect(page.locator("#scores")).to_be_in_viewport()


def test_start_is_one_step_and_a_seat_can_change_in_mid_game(sim, visit):
    sim.ask("peg red 7")
    page = visit(sim.url, PHONE)
    open_tab(page, "Game")
    pick_person(page, "Who plays red", "Ann")
    page.get_by_label("Game or match").select_option("A new match")
    sim.ask("peg blue 2")
    choose(page, "Start", "Yes, leave it")
    expect(page.locator("#scores")).to_have_text("Ann 0 cribBlue 0 Match to 3: 0–0")
    expect(page.locator("#start-means")).to_contain_text("The next game of the match to 3")
    choose(page, "Undo")
    expect(page.locator("#scores")).to_have_text("Red 7 Blue 2")

    pick_person(page, "Who plays red", "שרה")
    choose(page, "Seat them in this game")
    expect(page.locator("#scores")).to_have_text("שרה 7 Blue 2")
    pick_person(page, "Who plays blue", "Bo")
    choose(page, "Start", "Yes, leave it")
    expect(page.locator("#scores")).to_have_text("שרה 0 cribBo 0")

    open_tab(page, "Board")
    sim.ask("peg red 12")
    expect(page.locator("#said")).to_contain_text("שרה 12, Bo 0")
    name, score = page.locator("#said").evaluate(
        """(said) => ['שרה', '12,'].map((text) => {
            const nodes = [...said.childNodes].filter((node) => node.textContent.includes(text));
            const range = document.createRange();
            range.selectNode(nodes.pop());
            return range.getBoundingClientRect().left;
        })"""
    )
    assert name < score


def test_a_claim_is_never_shown_its_count_first_and_a_check_says_what_moved(sim, visit):
    sim.ask("new claims muggins")
    page = visit(sim.url, PHONE)
    open_tab(page, "Count")
    outcome = page.locator("#counted")
    pick(page, "7 8 8 9 K")
    page.get_by_label("I make it").fill("10")
    page.get_by_label("I make it").press("Enter")
    expect(outcome).to_contain_text("Whose cards?")
    outcome.get_by_role("button", name="Blue").click()
    expect(outcome).to_contain_text("Muggins!")
    assert scores(sim) == (2, 10)
    expect(page.locator("#tray")).to_be_focused()

    page.keyboard.type("2468k")
    page.locator("#flush").select_option("4")
    choose(page, "Count it")
    expect(outcome).to_contain_text("Worth 4.")
    sim.ask("peg red 4")
    pick(page, "2 2 4 6 K")
    expect(page.locator("#flush")).to_have_value("")
    choose(page, "Check a peg", "Red pegged 4")
    expect(outcome).to_contain_text("Red’s peg goes back 2. Blue’s peg goes on 2.")


def test_what_is_said_of_the_next_hand_outlives_its_first_card(sim, visit):
    page = visit(sim.url, PHONE)
    open_tab(page, "Count")
    pick(page, "7 8 8 9 K")
    choose(page, "Count it")
    page.get_by_label("Crib", exact=True).check()
    page.get_by_label("I make it").fill("2")
    pick(page, "2 2 4 6 K")
    choose(page, "Peg for Red")
    expect(page.locator("#counted")).to_contain_text("Red’s crib: 2. You are right!")


def test_every_question_can_be_cancelled(sim, visit):
    sim.ask("new claims muggins")
    page = visit(sim.url, PHONE)
    open_tab(page, "Count")
    pick(page, "J 5 4 6 3")
    for claim, press, question in [("", "Check a peg", "What was pegged"), ("8", "Peg for Red", "Nobs?")]:
        page.get_by_label("I make it").fill(claim)
        choose(page, press)
        expect(page.locator("#counted")).to_contain_text(question)
        choose(page, "Cancel")
        expect(page.locator("#counted")).to_be_empty()
        expect(page.locator("#tray .card")).to_have_count(5)
    assert scores(sim) == (0, 0)


def test_a_five_card_crib_goes_in_as_its_slots_are_labelled(sim, visit):
    sim.ask("new cards 5")
    page = visit(sim.url, PHONE)
    open_tab(page, "Count")
    expect(page.locator("#tray .slot")).to_have_text(["", "", "", "starter or 4th", "crib’s starter"])
    page.get_by_label("Crib", exact=True).check()
    expect(page.locator("#tray .slot")).to_have_text(["", "", "", "", "starter"])
    pick(page, "2 3 4 JH KH")
    choose(page, "Peg for Red")
    expect(page.locator("#counted")).to_contain_text("Red’s crib: 8.")


def test_misdeal_is_offered_only_for_a_deal_that_the_board_followed(sim, visit):
    page = visit(sim.url, PHONE)
    open_tab(page, "Game")
    for line in ("peg blue 9", "deal", "cut J"):
        expect(button(page, "Misdeal")).to_be_hidden()
        sim.ask(line)
    choose(page, "Misdeal")
    assert scores(sim) == (0, 9)
