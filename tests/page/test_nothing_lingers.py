"""The keyboard, the forms, questions and errors: none outstays what it was for."""

from playwright.sync_api import expect

from tests.page.fingers import choose, open_tab, pick_person, scores

SMALLEST_PHONE = {"width": 320, "height": 568}
CUT_OFF = """(parts) => parts.filter((part) => {
  const [box, around] = [part, part.parentElement].map((each) => each.getBoundingClientRect());
  const sticksOut = box.right > around.right + 1 || box.bottom > around.bottom + 1;
  return sticksOut || part.scrollWidth > part.clientWidth + 1;
}).map((part) => part.textContent)"""
FLAKY_NETWORK = """
const realFetch = fetch;
window.fetch = (...asked) =>
  window.offline ? Promise.reject(new TypeError('Failed to fetch')) : realFetch(...asked);
"""


def test_the_keyboard_and_the_game_form(sim, visit):
    sim.ask("new players 3")
    sim.ask("peg red 1")
    page = visit(sim.url)
    owner = page.locator("#keyboard")
    expect(owner).to_have_text("Keyboard: Count tab")
    page.keyboard.type("7h8d8h9skc")
    expect(page.locator("#tray .card")).to_have_count(5)
    page.locator("#tray .card").first.dblclick()
    page.locator("#pack [data-card='2S']").dblclick()
    expect(page.locator("#tray .card")).to_have_count(5)
    owner.click()
    expect(owner).to_have_text("Keyboard: the board")
    page.keyboard.type("c")
    expect(page.locator("#scores")).to_contain_text("Green 2")
    assert scores(sim) == (1, 0, 2)

    open_tab(page, "Game")
    expect(owner).to_have_text("Keyboard: Game tab")
    choose(page, "Start")
    expect(page.locator("#game-reply")).to_contain_text("Leave this game unfinished")
    sim.ask("peg blue 99")
    sim.ask("peg blue 22")
    expect(page.locator("#game-reply")).to_be_empty()

    expect(page.locator("#dealer")).to_have_value("loser")
    page.locator("[name=players]").select_option("Two")
    page.locator("#cards").select_option("Five")
    pick_person(page, "Who plays blue", "Bo")
    page.get_by_label("First dealer").select_option("Bo")
    page.locator("#house-rules summary").press("Enter")
    page.get_by_label("Blue starts on").fill("20")
    choose(page, "Start")
    assert (sim.state["dealer"], scores(sim)) == ("blue", (3, 20))
    expect(page.get_by_label("Blue starts on")).to_have_value("")
    choose(page, "Start")
    assert (sim.state["dealer"], scores(sim)) == ("red", (0, 3))


def test_the_history_and_the_command_box_on_the_smallest_phone(sim, visit):
    for line in (f'match 1 players 3 red "{"W" * 24}"', "peg red 99", "peg red 22"):
        sim.ask(line)
    page = visit(sim.url, SMALLEST_PHONE, before=FLAKY_NETWORK)
    expect(page.locator("#scores small")).to_have_text(["wins!", "double skunked!", "double skunked!"])
    assert page.locator("#scores :is(small, b, .standing > span)").evaluate_all(CUT_OFF) == []

    page.evaluate("offline = true")
    open_tab(page, "History")
    expect(page.locator("#history-fault")).to_have_text(
        "The history cannot be read. The board did not answer."
    )
    page.evaluate("offline = false")
    sim.ask("press menu")  # news that is none of the history's
    expect(page.locator("#history-fault")).to_be_empty()
    expect(page.locator("#games summary")).not_to_contain_text("Game 2")

    page.locator("#games summary").press("Enter")
    pick_person(page, "Who really played", "Gus")
    assert (
        min(
            page.locator(".credit :is(select, input):visible").evaluate_all(
                "(all) => all.map((it) => it.offsetWidth)"
            )
        )
        > 150
    )
    choose(page, "Credit", "Undo")
    expect(page.locator("#undo-question")).to_contain_text("Take back Gus’s win?")
    choose(page, "No, keep it")
    assert sim.state["winner"] == "red"
    choose(page, "Undo", "Yes, take it back")
    assert scores(sim) == (99, 0, 0)

    open_tab(page, "Command")
    page.locator("#line").fill("help")
    page.keyboard.press("Enter")
    expect(page.locator("#log dt")).to_contain_text(["Score", "Fix a mistake", "After a hand's cards"])
    page.set_viewport_size(SMALLEST_PHONE | {"height": 280})  # what its keyboard leaves
    choose(page, "flush5")
    newest = page.locator("#log li").first
    expect(newest).to_contain_text("The starter is of that suit too")
    expect(newest).to_be_in_viewport(ratio=1)
    open_tab(page, "Help")
    expect(page.locator("#usage dl").last.locator("dt")).to_contain_text(["flush", "flush5", "nobs", "plain"])
