import http.client
import io
import json
import re
import socket
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image

from pegboard.settings.sections import WebSettings
from pegboard.web import address
from pegboard.web.events import MOST_STREAMS
from tests.rig import PATIENCE, Sim, eventually
from tests.seat import pegs, reads, shows_scores

PHONES = '[web]\nphones = true\nhost = "127.0.0.1"\n'
ROUTES = ["/", "/api/state", "/api/screen.png", "/api/lights", "/api/events", "/api/history", "/api/players"]
ROUTES += [
    "/api/history/1",
    "/api/history/1/export",
    "/api/deal",
    "/api/commands",
    "/api/club",
    "/api/standings",
    "/api/standings.csv",
    "/api/choices",
    "/api/history.csv",
    "/static/app.js",
]


@pytest.fixture
def sim(tmp_path):
    with Sim(tmp_path / "state") as sim:
        yield sim


def test_a_command_its_reply_and_what_the_board_then_shows(sim):
    status, reply = sim.request("/api/command", "cut J♦\r\n")
    assert (status, reply["ok"], reply["awards"]) == (
        200,
        True,
        [{"player": "red", "points": 2, "reason": "heels"}],
    )
    assert reply["state"] == sim.state == json.loads(sim.ask("state").removeprefix("ok "))
    picture = Image.open(io.BytesIO(sim.get("/api/screen.png")))
    assert picture.size == (128, 64) and shows_scores(picture, {"red": 2, "blue": 0})
    eventually(lambda: pegs(sim.get("/api/lights")) == {"red": [2], "blue": []})
    assert [len(lane) for lane in sim.get("/api/lights").values()] == [121, 121]


@pytest.mark.parametrize(
    "body", [b"", b"# nothing", b"peg red 1\npeg red 1", b"peg red \xff", b"peg red 1" + b" " * 1020]
)
def test_a_body_that_is_not_one_command(sim, body):
    status, reply = sim.request("/api/command", body)
    assert (status, reply["ok"], reply["error"], reply["state"]["scores"]["red"]) == (422, False, "syntax", 0)


def test_it_runs_on_when_its_input_and_output_end(sim):
    sim.process.stdout.close()
    sim.process.stdin.write(b"peg red 3")
    sim.process.stdin.close()
    sim.process.stdin = sim.process.stdout = None
    eventually(lambda: sim.state["scores"]["red"] == 3)
    assert sim.request("/api/command", "peg red 1")[1]["state"]["scores"]["red"] == 4


@pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")
def test_ten_megabytes_are_refused_in_bounded_memory(sim):
    def peak_kib():
        return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{sim.process.pid}/status").read_text())[1])

    sim.request("/api/command", "x" * 200_000)
    before, huge = peak_kib(), "peg red 1" + " " * 10_000_000
    assert sim.ask(huge).startswith("err syntax That line is over 1,024 bytes")
    assert sim.request("/api/command", huge)[1]["error"] == "syntax"
    assert peak_kib() - before < 4096
    assert sim.ask("peg red 2") == "ok Red pegs 2. Red 2, Blue 0."


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://localhost.other.example:{}"},
        {"Origin": "http://[:{}"},
        {"Host": "other.example"},
        {"Host": "other.example:{}", "Origin": "http://other.example:{}"},
        {"Host": "127.0.0.1.other.example:{}"},
    ],
)
def test_another_site_gets_403(sim, headers):
    headers = {name: value.format(sim.port) for name, value in headers.items()}
    assert {sim.request(route, **headers)[0] for route in ROUTES} == {403}
    assert sim.request("/api/command", "peg red 1", **headers)[0] == 403
    own = {"Host": f"localhost:{sim.port}", "Origin": f"http://localhost:{sim.port}"}
    assert sim.request("/api/command", "state", **own)[1]["state"]["scores"]["red"] == 0


def scan(sim, token):
    picture = Image.open(io.BytesIO(sim.get(f"/api/screen.png?t={token}"))).convert("L")
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def test_the_screens_own_pixels_decode_to_the_address_and_only_its_token_gets_in(tmp_path):
    with Sim(tmp_path / "state", settings=PHONES) as sim:
        token = sim.url.partition("?t=")[2]
        for wrong in ("", "?t=", "?t=%C3%A9", f"?t={token[:-1]}"):
            assert {sim.request(route + wrong)[0] for route in ROUTES} == {403}
            assert sim.request(f"/api/command{wrong}", "peg red 1")[0] == 403
        assert sim.request("/api/state", Authorization=f"Bearer {token}")[1]["scores"]["red"] == 0
        sim.ask("press menu")
        sim.ask("press 5")
        sim.ask("press 6")
        assert scan(sim, token) == [f"http://127.0.0.1:{sim.port}/?t={token}"] and len(token) == 16
        sim.ask("press ok")
        sim.ask("press ok")
        assert sim.request(f"/api/state?t={token}")[0] == 403
    with Sim(tmp_path / "state", settings=PHONES) as sim:
        new_token = sim.url.partition("?t=")[2]
        assert new_token != token
    with Sim(tmp_path / "state", settings=PHONES) as sim:
        assert sim.request(f"/api/state?t={new_token}")[0] == 200, "a restart must not lock phones out"


def next_event(stream, name):
    """Its data, or None if the stream ends first."""
    while line := stream.readline():
        if line == f"event: {name}\n".encode():
            return json.loads(stream.readline().removeprefix(b"data: "))
    return None


def test_pages_beyond_the_limit_evict_nobody_and_hold_no_thread(sim):
    with ExitStack() as pages:

        def follow():
            page = http.client.HTTPConnection("127.0.0.1", sim.port, timeout=PATIENCE)
            pages.enter_context(closing(page)).request("GET", "/api/events")
            return page.getresponse()

        live = [follow() for _ in range(MOST_STREAMS)]
        assert all(next_event(stream, "board") for stream in live)
        for late in [follow() for _ in range(2 * MOST_STREAMS)]:
            assert next_event(late, "board") and next_event(late, "crowded") and not next_event(late, "beat")
        assert sim.request("/api/command", "peg red 3")[0] == 200
        assert {next_event(stream, "board")["state"]["scores"]["red"] for stream in live} == {3}


def test_the_menu_says_how_to_let_phones_in(sim):
    sim.ask("press menu")
    sim.ask("press 5")
    assert "phones = true" in sim.ask("press 6")


def test_which_settings_need_a_token_and_what_a_phone_is_told(monkeypatch):
    assert (address.Address(WebSettings()).host, address.Address(WebSettings()).needs_token) == (
        "127.0.0.1",
        False,
    )
    assert address.Address(WebSettings(host="0.0.0.0")).needs_token
    open_to_phones = address.Address(WebSettings(phones=True))
    monkeypatch.setattr(address, "network_addresses", lambda: ["192.0.2.7"])
    assert open_to_phones.invitation("abc") == "http://192.0.2.7:8121/?t=abc"
    assert open_to_phones.is_own("192.0.2.7") and not open_to_phones.is_own("192.0.2.8")
    monkeypatch.setattr(address, "network_addresses", list)
    assert open_to_phones.invitation("abc") is None


def test_a_real_board_plays_on_without_its_page_until_the_port_is_free(tmp_path):
    no_parts = (
        "buttons.enabled = false\nbuzzer.enabled = false\nscreen.driver = 'none'\ntrack.driver = 'none'\n"
    )
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = no_parts + "timings.retry_seconds = 0.05"
        with Sim(tmp_path / "state", settings=settings, verb=["run"], port=taken.getsockname()[1]) as board:
            eventually(lambda: "No page" in board.log)
            assert board.ask("peg red 3").startswith("ok")
            taken.close()
            eventually(lambda: "Working again: page" in board.log)
            assert board.state["scores"]["red"] == 3


def test_history_comes_a_page_at_a_time_newest_first(sim):
    for _ in range(25):
        sim.ask("peg red 1")
        sim.ask("new")
    first = sim.get("/api/history")
    rest = sim.get(f"/api/history?before={first['games'][-1]['id']}")
    assert [game["id"] for game in first["games"] + rest["games"]] == list(range(25, 0, -1))
    assert (len(first["games"]), first["more"], rest["more"]) == (20, True, False)
    assert (
        sim.get("/api/history/3/export").endswith(b"peg red 1\n") and sim.request("/api/history/99")[0] == 404
    )


def test_the_players_records_are_in_the_menu_too(sim):
    assert "no games yet" in [sim.ask(f"press {key}") for key in ("menu", "5", "5", "A")][-1]
    for line in (
        "new to 9 claims muggins",
        "hand red 7 8 8 9 K claim 10",
        "new",
        "press menu",
        "press 5",
        "press 5",
    ):
        sim.ask(line)
    assert sim.ask("press A").startswith("ok RED Won: 1 of 1")
    sim.ask("press ok")
    picture = Image.open(io.BytesIO(sim.get("/api/screen.png")))
    assert reads(picture, "Streak: won 1")
    assert any(sim.ask("press ok").startswith("ok BLUE Won: 0 of 1") for _ in range(5))
