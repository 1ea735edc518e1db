"""A club secretary's phone: results from other boards, the card, and the people. PEOPLE=10 plays 45 games."""

import os
import random
from collections import Counter
from itertools import combinations

from playwright.sync_api import expect

from tests.page.fingers import button, choose, open_tab, pick_person, scores
from tests.solo.test_games import any_choice
from tools.browser import PHONE

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"][: int(os.environ.get("PEOPLE", 4))]
SMALLEST_PHONE = PHONE | {"width": 320}
IS_CUT = "(all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent)"


def open_history(page, part):
    open_tab(page, "History")
    open_tab(page, part)


def enter_result(page, winner, loser, score, press="Save the result"):
    pick_person(page, "Winner", winner)
    pick_person(page, "Loser", loser)
    page.get_by_label("Loser’s score").fill(str(score))
    choose(page, press)
    expect(page.locator("#result-reply")).to_contain_text(f"{winner} 121, {loser} {score}: {winner} won")


def card_on(page, table):
    rows = page.locator(f"{table} tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].slice(1, 5).map((cell) => cell.textContent))"
    )
    return [(name, *(int(each.replace("−", "-")) for each in numbers)) for name, *numbers in rows]


def test_a_night_is_entered_beside_a_live_game_and_its_card_is_a_plain_sum(sim, visit):
    dice, points, wins, spread = random.Random(1), Counter(), Counter(), Counter()
    sim.ask('new red "Ann" blue "Bob"')
    page = visit(sim.url, SMALLEST_PHONE)
    open_history(page, "Club")
    expect(page.get_by_label("Day", exact=True)).not_to_have_value("")
    for played, pair in enumerate(combinations(NAMES, 2), 1):
        (winner, loser), score = dice.sample(pair, 2), dice.randint(70, 120)
        enter_result(page, winner, loser, score)
        sim.ask("peg red 1")
        points[winner] += 3 if score <= 90 else 2
        wins[winner] += 1
        spread.update({winner: 121 - score, loser: score - 121})
        assert scores(sim) == (played, 0)
    wanted = sorted(
        ((n, points[n], wins[n], spread[n]) for n in NAMES), key=lambda line: line[1:], reverse=True
    )
    expect(page.locator("#results li")).to_have_count(played)
    assert card_on(page, "#day-card") == card_on(page, "#season") == wanted
    assert page.locator("#day-card :is(th, .standings):visible").evaluate_all(IS_CUT) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert min(link.bounding_box()["height"] for link in page.locator("#history a:visible").all()) >= 44

    page.goto(
        sim.url.rstrip("/") + page.get_by_role("link", name="Show the card large").get_attribute("href")
    )
    expect(page.get_by_role("heading")).to_contain_text("The card for")
    assert card_on(page, "#standings") == wanted


def test_a_mistaken_result_is_corrected_or_removed_and_a_tie_is_marked(sim, visit):
    for line in ('result "Ann" 121 "Bob" 100', 'result "Cy" 121 "Di" 10'):
        sim.ask(f"{line} on 2026-03-14")
    page = visit(sim.url, PHONE)
    open_history(page, "Club")
    page.locator("#night-results summary:visible").press("Enter")
    button(page, "Correct").first.press("Enter")
    enter_result(page, "Cy", "Di", 100, "Save the correction")
    expect(page.locator("#day-card td:first-child")).to_have_text(["1=", "1=", "3=", "3="])
    button(page, "Remove").first.press("Enter")
    expect(page.locator("#day-card td:nth-child(2)")).to_have_text(["Ann", "Bob"])
    choose(page, "Put back")
    expect(page.locator("#day-card tbody tr")).to_have_count(4)


def test_a_spelling_is_corrected_in_its_own_row_and_seats_swap_with_no_question(sim, visit):
    for line in ('match 5 to 9 red "Ann" blue "Bbo"', "peg blue 9", "new", "peg blue 9"):
        sim.ask(line)
    page = visit(sim.url, PHONE)
    open_history(page, "Players")
    choose(page, "Bbo Won 2 of 2")
    page.get_by_label("The right spelling").fill("Bob")
    choose(page, "Correct the spelling")
    expect(page.locator("#player h2")).to_have_text("Bob")
    open_tab(page, "Game")
    expect(page.get_by_label("Who plays blue", exact=True)).to_have_value("Bob")
    pick_person(page, "Who plays red", "Bob")
    expect(page.get_by_label("Who plays blue", exact=True)).to_have_value("Ann")
    choose(page, "Start")
    assert (sim.state["match"]["points"], sim.state["dealer"]) == ({"red": 2, "blue": 0}, "blue")


def test_a_join_is_asked_about_with_each_ones_games_and_can_be_undone(sim, visit):
    for winner in ("Kat", "Kat", "Cat"):
        sim.ask(f'result "{winner}" 121 "Bob" 100')
    page = visit(sim.url, PHONE)
    open_history(page, "Players")
    choose(page, "Kat Won 2 of 2")
    page.get_by_label("The right spelling").fill("cat")
    choose(page, "Correct the spelling")
    expect(page.locator("#player-reply")).to_contain_text("Kat has 2 games, and Cat has 1 game.")
    choose(page, "No, leave them")
    pick_person(page, "The same person as", "Cat")
    choose(page, "Join to this person", "Yes, join them as Cat")
    expect(page.locator("#player")).to_contain_text("CatWon3 of 3")
    choose(page, "Undo the join with Kat", "All players")
    expect(page.locator("#players button")).to_have_text(
        ["Kat Won 2 of 2", "Cat Won 1 of 1", "Bob Won 0 of 3"]
    )


def test_a_persons_page_plots_what_their_choices_cost(daemon, client):
    class Sitting:
        journal = daemon.journal
        state = property(lambda _: client.get("/api/state").json)

    for seed, chooses_well in enumerate((False, True)):
        daemon.ask(f'new against easy seed {seed} to 61 red "Ann"')
        while waiting := Sitting().state["solo"]["waiting"]:
            best = " ".join(daemon.ask("hint").hint) if chooses_well and waiting != "show" else ""
            verb = "throw" if waiting == "throw" else "play"
            daemon.ask(f"{verb} {best}" if best else any_choice(Sitting(), random.Random(seed)))
    careless, careful = (game["cost"] for game in client.get("/api/choices?name=ann").json)
    assert careless > 1 and careful == 0
    assert client.get("/api/choices?name=Easy").json == []


def test_days_that_cannot_be_read_are_refused(client):
    assert "2026-03-14" in client.get("/api/standings?from=14/3/26").json["text"]
    assert client.get("/api/club?points=many").status_code == 422
