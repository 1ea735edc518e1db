"""What the picker is told, without a browser."""

import json
import random

import pytest

from tests.referee import flush
from tests.seat import Seat

PACK = [rank + suit for rank in "A23456789TJQK" for suit in "SHCD"]


def command(client, line):
    return client.post("/api/command", data=line).json


def pick(client, **picked):
    return client.post("/api/pick", json=picked).json


@pytest.mark.parametrize(
    "body",
    [b"", b"\xff", b"[]", b" " * 2000, {"verb": "steal"}]
    + [
        {"verb": verb, "cards": cards}
        for verb in ("peg", "check", "count")
        for cards in ([], ["5H"] * 5, ["?"])
    ]
    + [{"verb": "peg", "cards": ["2345K"], **more} for more in ({"owner": "green"}, {"claim": -1})],
    ids=str,
)
def test_bad_input_is_refused(client, body):
    reply = client.post("/api/pick", data=body if isinstance(body, bytes) else json.dumps(body))
    assert (reply.status_code, reply.json["ok"]) == (422, False) and reply.json["text"]
    assert command(client, "state")["state"]["scores"] == {"red": 0, "blue": 0}


def answered(client, reply, label):
    buttons = reply.get("answers") or reply["offers"]
    return pick(client, **next(each["then"] for each in buttons if each["label"].startswith(label)))


def by_keys(rules, ranks, flush, nobs):
    seat = Seat(rules)
    seat.press(
        " ".join([*ranks, "blue+1", *["go", str(flush)] * bool(flush), *["ok"] * (nobs and not flush)])
    )
    return seat.state["scores"]


@pytest.mark.parametrize(("rules", "sizes"), [("new cards 6", [4]), ("new cards 5", [3, 4])])
def test_a_hand_gives_the_same_points_by_keys_by_command_and_by_the_picker(client, rules, sizes):
    dice, kinds = random.Random(1), set()
    for _ in range(50):
        # A short pack, so that flushes and nobs are common.
        *hand, starter = cards = dice.sample(
            [c for c in PACK if c[0] in "2456JQ" and c[1] in "SH"], dice.choice(sizes) + 1
        )
        crib = len(hand) == 4 and (len(sizes) > 1 or dice.random() < 0.3)
        suited, nobs = flush(hand, starter, crib), "J" + starter[1] in hand
        ranks, kinds = [card[0] for card in cards], kinds | {(suited, nobs)}
        command(client, rules)
        by_command = command(client, f"hand blue {' '.join(cards)} {'crib' * crib}")["state"]["scores"]
        assert by_keys(rules, ranks, suited, nobs) == by_command, cards
        command(client, rules)
        assert pick(client, verb="peg", owner="blue", cards=cards, crib=crib)["state"]["scores"] == by_command
        command(client, rules)
        reply = pick(client, verb="peg", owner="blue", cards=ranks)
        if suited or nobs:
            reply = answered(client, reply, f"Flush {suited}" if suited else "Add nobs")
        assert reply["state"]["scores"] == by_command, cards
    assert len(kinds) >= 4


def test_an_offer_holds_its_hand_through_a_peg_and_not_through_another_hand(client):
    hand = pick(client, verb="peg", owner="blue", cards=["J", "5", "4", "6", "3"])
    command(client, "peg red 2")
    with_nobs = answered(client, hand, "Add nobs")
    assert with_nobs["state"]["scores"] == {"red": 2, "blue": 9}
    command(client, "hand red 7 8 8 9 K")
    assert "no longer the last" in answered(client, with_nobs, "No nobs")["text"]


def test_four_of_a_suit_can_be_called_a_crib_afterwards(client):
    hand = pick(client, verb="peg", owner="red", cards=["2H", "4H", "6H", "8H", "KS"])
    assert (hand["verdict"]["kind"], hand["verdict"]["pegged"]) == ("cards", 4)
    crib = answered(client, hand, "No flush: a crib")
    assert (crib["verdict"]["kind"], crib["state"]["scores"]["red"]) == ("crib", 0)


def test_the_same_hand_from_two_phones_is_asked_about(client):
    hand = {"verb": "peg", "owner": "blue", "cards": ["7H", "8H", "8C", "9D", "KS"]}
    pick(client, **hand)
    again = pick(client, **hand)
    assert again["about"] == "cards" and command(client, "state")["state"]["scores"]["blue"] == 12
    assert answered(client, again, "Yes")["state"]["scores"]["blue"] == 24


def test_a_check_offers_each_players_last_move_then_nothing_and_takes_any_number(client):
    for line in ("peg red 1", "peg blue 2", "peg blue 10"):
        command(client, line)
    hand = {"verb": "check", "cards": ["7", "8", "8", "9", "K"]}
    labels = [each["label"] for each in pick(client, **hand)["answers"]]
    assert labels == ["Blue pegged 10", "Red pegged 1", "Red pegged 0", "Blue pegged 0"]
    assert answered(client, pick(client, **hand, claim=9), "Blue")["moved"] == {"blue": 3}


def test_a_flush_that_the_cards_are_too_few_for_is_refused(client):
    command(client, "new cards 5")
    reply = pick(client, verb="peg", owner="blue", cards=["2", "4", "8", "K"], flush=5)
    assert reply["error"] == "cards" and "flush of 5" in reply["text"]


def test_the_deals_starter_is_never_borrowed(client):
    command(client, "cut K")
    assert pick(client, verb="peg", owner="blue", cards=["7", "8", "8", "9"])["error"] == "cards"
    state = pick(client, verb="peg", owner="blue", cards=["7", "8", "8", "9", "7"])["state"]
    assert (state["scores"]["blue"], state["starter"], state["dealer"]) == (24, "K", "red")
