"""Nothing shows a card of the board's before it is laid or counted, nor the starter before it is cut."""

import json
import re

import pytest

from pegboard.game import solo
from pegboard.journal.journal import Journal
from pegboard.table.reply_shapes import as_plain_data
from pegboard.table.table import Table
from pegboard.web.card_table import card_table


def cards_named(text):
    return {card.replace("10", "T") for card in re.findall(r"(?<!\w)(?:10|[2-9ATJQK])[SHCD](?!\w)", text)}


def hidden(game, counting_own_crib=False):
    dealt = game.deal.dealt
    seen = {*solo.played(game.deal), game.deal.starter, *(dealt.crib if counting_own_crib else ())}
    return {*dealt.blue, dealt.starter} - seen


def reds_move(game):
    view = solo.view(game)
    fits = [card for card in view.hand if game.count + card.value <= 31]
    return {"throw": f"throw {' '.join(view.hand[:2])}", "card": f"play {''.join(fits[:1])}"}.get(
        view.waiting, "show"
    )


@pytest.mark.parametrize("dealer", ["red", "blue"])
def test_no_route_or_event(client, daemon, dealer):
    reply = client.post("/api/command", data=f"new against easy seed 4 dealer {dealer}").text
    routes = [rule for rule in client.application.url_map.iter_rules() if "GET" in rule.methods]
    paths = [rule.rule.replace("<int:game>", "2") for rule in routes if rule.rule.startswith("/api/")]
    # One deals from a pack of its own, one is a picture, and one gives the commands' fixed examples.
    paths = [
        path for path in paths if path not in ("/api/deal", "/api/screen.png", "/api/commands", "/api/events")
    ]
    ever_shown = set()
    while (game := daemon.journal.current.game).deal.number == 1:
        stream = client.get("/api/events").response
        events = (next(stream) + next(stream)).decode()
        stream.close()
        assert '"table":{' in events
        hint = client.post("/api/command", data="hint").text
        shown = cards_named(" ".join([reply, hint, events, *(client.get(path).text for path in paths)]))
        assert not shown & hidden(game)
        ever_shown |= shown & set(game.deal.dealt.blue)
        reply = client.post("/api/command", data=reds_move(game)).text
    assert len(ever_shown) == 4


def test_no_route_shows_the_cards_of_a_game_that_undo_can_return_to(client, daemon):
    client.post("/api/command", data="new against easy seed 4 dealer red")
    for _ in range(3):
        client.post("/api/command", data=reds_move(daemon.journal.current.game))
    secret = hidden(daemon.journal.current.game)
    client.post("/api/command", data="new against nobody")
    for path in ("", "/2", "/2/review", "/2/export", ".csv"):
        assert secret and not cards_named(client.get(f"/api/history{path}").text) & secret


@pytest.mark.parametrize("claims", ["friendly", "muggins"])
def test_the_table_at_every_beat(claims):
    table, now, beats = Table(Journal()), 0.0, 0
    table.handle(f"new against easy seed 9 to 61 claims {claims}", now)
    while not (scene := table.scene(now)).game.winner:
        view, game = card_table(scene), scene.game
        own_crib = claims != "friendly" and game.dealer == "red" and solo.view(game).shown == 2
        last_crib = set(scene.verdict.count.cards) if view.stage == "crib" else set()
        assert not cards_named(json.dumps(as_plain_data(view))) & hidden(game, own_crib) - last_crib
        if scene.pacing:
            now, beats = table.deadline(now), beats + 1
        else:
            assert not table.handle(reds_move(game), now).reply.error
        table.tick(now)
    assert beats > 20
