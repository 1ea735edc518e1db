"""The Learn tab on any position, a review's figures, and the cards among a game's moves."""

import re

import pytest
from playwright.sync_api import expect

from pegboard import parse_cards
from pegboard.cards.card import faces
from pegboard.game import solo
from pegboard.strategy import rank_cards, rank_throws
from tests.page.fingers import choose, open_tab, pick
from tools.browser import PHONE


def test_the_best_throw_at_a_score_and_for_match_points(client):
    asked = "/api/throws?cards=5,5,6,6,10,K"
    assert client.get(asked).json["theirs"][0]["chance"] is None
    for query, aim in (("&to=115", (115, None)), ("&points=usual", (121, (1, 2, 3)))):
        found = client.get(f"{asked}&mine=82&theirs=112{query}").json
        for crib, dealer in (("own", True), ("theirs", False)):
            best = rank_throws(parse_cards("5 5 6 6 10 K"), dealer, (82, 112), *aim)[0]
            fields = "throw keep hand crib play worth chance match_points reason".split()  # noqa: SIM905
            expected = {name: getattr(best, name) for name in fields}
            expected |= {"throw": list(best.throw), "keep": list(best.keep)}
            assert expected.items() <= found[crib][0].items()


def test_the_best_card_leaves_out_the_cards_that_were_laid(client):
    query = {"cards": "KH 5 9 9 4 7 8", "played": "Q K 8 go go 9 6", "seat": "dealer"}
    query |= {"mine": 100, "theirs": 110}
    found = client.get("/api/best-card", query_string=query).json
    played = [*parse_cards("Q KH 8"), None, None, *parse_cards("9 6")]
    ranked = rank_cards(parse_cards("5 9"), played, *parse_cards("4"), parse_cards("7 8"), (100, 110))
    assert (found["count"], found["pile"]) == (15, ["9", "6"])
    assert [(e["card"], e["chance"], e["reason"]) for e in found["cards"]] == [
        (each.card, each.chance, each.reason) for each in ranked
    ]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"cards": "5 9 9 K"}, "the starter"),
        ({"cards": "5 9 9 K 2 3"}, "both thrown cards or neither"),
        ({"cards": "5H 9 9 K 5H"}, "5H is there twice"),
        ({"cards": "9 9 9 9 2", "played": "9"}, "5 cards of rank 9"),
        ({"seat": "both"}, "dealer or pone"),
        ({"played": ""}, "Pone leads"),
        ({"played": "10 5"}, "their turn, and the count is 15"),
        ({"played": "10 4 3"}, "4 falls on your turn, but you held 5 9 9 K"),
        ({"played": "10 go"}, "Nobody can say go at 10"),
        ({"played": "10 K Q 9"}, "9 on 30 passes 31"),
        ({"played": "10 K 4 go go"}, "said go at 24"),
        ({"played": "A 5 A 9 A 9 A go K"}, "laid all four"),
        ({"played": "A 5 A 9 A 9 A go K 3"}, "over after eight"),
        ({"played": "ten <b>"}, "Cannot read"),
        ({"played": "A " * 600}, "over 1,024"),
        ({"mine": "90"}, "both scores"),
        ({"points": "club"}, "both scores"),
        ({"mine": "90", "theirs": "61", "to": "61"}, "Your score must be a whole number from 0 to 60"),
        ({"mine": "9", "theirs": "-1"}, "Their score must"),
        ({"to": "0"}, "The target must"),
        ({"points": "all"}, "usual, club or plain"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(client, change, said):
    query = {"cards": "5 9 9 K 2", "played": "10", "seat": "dealer"} | change
    response = client.get("/api/best-card", query_string=query)
    assert response.status_code == 422 and said in response.json["text"]


def test_a_list_of_moves_has_the_players_cards_and_none_that_are_hidden(client, daemon):
    for line in ("new against club seed 4", "throw 6 6", "play 9C", "state"):
        assert client.post("/api/command", data=line).json["ok"]
    game = daemon.journal.current.game
    _, throw, card = (move["caption"] for move in client.get(f"/api/history/{game.number}").json["moves"])
    assert throw == "Red kept 9C 9H JD KD, threw 6H 6S. Starter JS. Club laid 4H. Red +2 heels"
    assert card.startswith("Red laid 9C. Club laid ")
    hidden = (*solo.unplayed(game.deal, "blue"), *solo.thrown_by(game.deal.dealt, "blue"))
    assert not any(faces([each]) in card for each in hidden)


def test_no_two_elements_of_the_page_share_an_id(client):
    ids = re.findall(r' id="(.*?)"', client.get("/").text)
    assert len(ids) == len(set(ids)) > 50


def test_learn_takes_any_position_on_a_phone(sim, visit):
    sim.ask("hand red 2 7 9 K 4")
    page = visit(sim.url, PHONE)
    open_tab(page, "Learn")
    open_tab(page, "Best throw")
    pick(page, "5 5 6 6 T K")
    panel = page.locator("#throws")
    panel.get_by_label("You are").select_option("pone")
    panel.get_by_label("Playing for").select_option("usual")
    panel.get_by_label("Your score").fill("82")
    expect(panel.locator(".refused")).to_contain_text("both scores")
    panel.get_by_label("Their score").fill("112")
    expect(panel.get_by_role("heading")).to_have_text(["To their crib 66"])
    expect(panel).to_contain_text("9 saves the skunk")
    expect(panel.get_by_role("cell", name="<1%", exact=True)).to_have_count(4)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    open_tab(page, "Best card")
    pick(page, "5 9 9 K 2")
    panel = page.locator("#laying")
    panel.get_by_label("The play so far").fill("10")
    expect(panel.locator(".refused")).to_contain_text("Check the order and who dealt")
    panel.get_by_label("You are").select_option("dealer")
    expect(panel.get_by_role("heading")).to_have_text("Lay 5")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    open_tab(page, "My throw")
    pick(page, "5 J")
    choose(page, "Red threw these")
    expect(page.locator("#throw-cost .total")).to_contain_text(["to your crib", "to their crib"])
    page.get_by_label("Whose crib was it?").select_option("pone")
    choose(page, "Red threw these")
    expect(page.locator("#throw-cost p")).to_contain_text(["5 J to their crib cost"])
    expect(page.locator("#throw-cost p")).to_have_count(1)


def test_a_review_gives_chances_and_its_totals_add_up_with_miscounts(sim, visit):
    sim.ask("new against club seed 11 to 12 dealer blue claims muggins")
    while waiting := (view := sim.state["solo"])["waiting"]:
        if waiting == "throw":
            sim.ask(f"throw {' '.join(view['hand'][2:4])}")
        elif waiting == "card":
            assert any(sim.ask(f"play {card}").startswith("ok") for card in view["hand"])
        else:
            sim.ask("show claim 0")
    sim.ask("skip")
    page = visit(sim.url, PHONE)
    expect(page.locator("#table-says")).to_contain_text("miscounts −")
    choose(page, "Review")
    expect(page.locator(".review li").first).to_contain_text("% in chance of winning")
    expect(page.locator(".review li small").first).to_contain_text("Your throw: ")
    cells = page.locator(".review td:last-child").all_inner_texts()
    *parts, miscounts, margin = (float(cell.replace("−", "-")) for cell in cells)
    red, blue = sim.state["scores"].values()
    assert miscounts < 0 and margin == red - blue == pytest.approx(sum(parts) + miscounts)
    expect(page.locator(".moves")).to_contain_text("Red's hand A♣\ufe0e 5♣")
