"""Nothing happens by accident: double taps, and keys that were meant for a tab."""

import pytest
from playwright.sync_api import expect

from tests.page.fingers import button, choose, click, open_tab, pick, pick_person, scores, settle
from tests.page.moves import any_move
from tools.browser import PHONE

# Replies can be held back. The test keeps the time of each tap too, so that a slow machine changes nothing.
SLOW_NETWORK = """
window.asked = []; window.held = null; window.tapTime = 0;
Object.defineProperty(Event.prototype, 'timeStamp', { get: () => tapTime });
const realFetch = fetch;
window.fetch = async (path, options) => {
  if (options.method === 'POST' || path.includes('before=')) asked.push(path);
  const response = await realFetch(path, options);
  await held;
  return response;
};
"""


def double_tap(page, target, late):
    """The second tap comes before a late reply, or just after a quick one. Gives the requests they made."""
    target = button(page, target) if isinstance(target, str) else target
    box = target.evaluate("(it) => (it.scrollIntoView({ block: 'nearest' }), it.getBoundingClientRect())")
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate("asked = []; tapTime += 5000")
    if late:
        page.evaluate("() => { held = new Promise((done) => (window.release = done)); }")
    page.touchscreen.tap(*place)
    if not late:
        settle(page)
    page.evaluate(f"tapTime += {2000 if late else 300}")
    page.touchscreen.tap(*place)
    page.evaluate("window.release?.()")
    settle(page)
    return len(page.evaluate("asked"))


@pytest.mark.parametrize("late", [True, False], ids=["late replies", "quick replies"])
def test_a_double_tap_acts_once(sim, visit, late):
    page = visit(sim.url, PHONE, before=SLOW_NETWORK)

    def acts_once(target):
        assert double_tap(page, target, late) == 1, target

    open_tab(page, "Count")
    pick(page, "7 8 8 9 K")
    acts_once("Peg for Blue")
    assert scores(sim) == (0, 12)
    pick(page, "J 2 4 6 K")
    acts_once("Peg for Red")
    acts_once("Add nobs")
    assert scores(sim) == (1, 12)
    sim.ask("peg red 6")
    pick(page, "A 3 3 6 K")
    acts_once("Check a peg")
    acts_once("Red pegged 6")
    assert scores(sim) == (3, 12)
    acts_once("Undo")
    assert scores(sim) == (7, 12)

    open_tab(page, "Game")
    for name in ("Redo", "Next deal"):
        acts_once(name)
    sim.ask("cut J")
    acts_once("Misdeal")
    assert (scores(sim), sim.state["dealer"]) == ((3, 12), "blue")
    pick_person(page, "Who plays red", "Ann")
    acts_once("Seat them in this game")
    pick_person(page, "Who plays blue", "Bo")
    page.get_by_label("Game or match").select_option("A new match")
    assert double_tap(page, "Start", late=False) == 0
    acts_once("Yes, leave it")
    acts_once("Start")
    acts_once("End the match")
    open_tab(page, "Command")
    page.get_by_role("textbox", name="Command").fill("peg red 4")
    acts_once("Send")
    assert scores(sim) == (4, 0)

    sim.ask("peg red 99")
    sim.ask("peg red 22")
    open_tab(page, "History")
    page.locator("#games summary", has_text="Ann won").press("Enter")
    pick_person(page, "Who really played", "Gus")
    for name in ("Credit", "Leave out of the records", "Put back in the records"):
        acts_once(name)

    open_tab(page, "Play")
    acts_once("Play against the board")
    sim.ask("match 3 against nobody")
    expect(page.locator("#scores")).to_contain_text("Match to 3")
    assert double_tap(page, "Play against the board", late=False) == 0
    acts_once("Yes, end it")
    sim.ask("new seed 4 dealer red to 31 claims learn")
    expect(button(page, "King of diamonds")).to_be_visible()
    choose(page, "Jack of diamonds", "King of diamonds")
    acts_once("Throw these two")
    sim.ask("skip")
    expect(page.locator("#table-says")).to_contain_text("Your turn")
    acts_once("9 of clubs")
    while (solo := sim.state["solo"])["waiting"] == "card":
        sim.ask(f"play {solo['hand'][0]}")
    sim.ask("skip")
    acts_once("Count Club’s hand")
    for name in ("Count your hand", "Count your crib"):
        assert double_tap(page, name, late=False) == 0
        page.get_by_label("Your count").fill("2")
        acts_once("Peg it")
    sim.ask("skip")
    expect(page.locator("#go-on")).to_have_text("Next deal")
    while not (state := sim.state)["winner"]:
        sim.ask(any_move(state))
    sim.ask("skip")
    expect(page.locator("#table-says")).to_contain_text("The cards were worth")
    acts_once("Play again")

    sim.ask("new against nobody")
    for _ in range(41):
        sim.ask("peg red 1")
        sim.ask("new")
    page.reload()
    expect(page.locator("#scores li").first).to_be_visible()
    open_tab(page, "History")
    double_tap(page, "Older games", late)
    games = page.locator("#games details").evaluate_all("(all) => all.map((each) => each.dataset.game)")
    assert len(games) == len(set(games)) == 40


def test_keys_typed_in_a_tab_never_reach_the_board(sim, visit):
    sim.ask("peg red 9")
    page = visit(sim.url)
    page.get_by_role("tab", name="Command").click()
    page.keyboard.type("help show\n")
    expect(page.locator("#log")).to_contain_text("For example: show")
    for tab in ("Game", "History", "Help"):
        page.get_by_role("tab", name=tab).click()
        page.evaluate("document.activeElement.blur()")  # as Safari leaves it
        page.keyboard.type("peru")
    expect(page.locator("#usage")).to_contain_text("amend 1 to blue")

    page.get_by_role("tab", name="Count", exact=True).click()
    page.keyboard.type("7h8c8d9s4")
    page.keyboard.press("Backspace")
    page.keyboard.type("10d")
    expect(page.locator("#tray").get_by_role("button", name="10 of diamonds")).to_be_visible()
    choose(page, "Peg for Blue")
    expect(button(page, "Peg for Blue")).to_be_focused()
    page.keyboard.press("Backspace")
    page.keyboard.press("Escape")
    page.keyboard.type("w")
    expect(page.locator("#scores")).to_contain_text("Red 10")
    assert scores(sim) == (10, 14)

    page.get_by_role("tab", name="Help").click()
    click(page, "Blue +1")
    page.keyboard.type("p")
    expect(page.locator("#scores")).to_contain_text("Blue 20")
