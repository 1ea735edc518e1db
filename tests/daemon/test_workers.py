"""Many senders at once, and workers that stall or crash."""

import os
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from pegboard.board.equipment import Equipment
from pegboard.drivers.interfaces import DeviceError, Devices
from pegboard.drivers.simulated import Simulated, SimulatedScreen, SimulatedTrack
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.settings.sections import KeypadSettings, WebSettings
from pegboard.web.events import MOST_STREAMS
from tests.rig import PATIENCE, Pad, Sim, eventually, quick_settings, running
from tests.seat import pegs, reads

# The simulator with buttons: blue's +1 is pressed 40 times, beginning when red first scores.
WITH_BUTTONS = """
import threading, time
from pegboard import cli
from pegboard.daemon import loop

def start(daemon, start=loop.Daemon.start):
    def mash():
        daemon.stage.wait(lambda: daemon.stage.scene.game.moves, None)
        for _ in range(40):
            daemon.tell("press blue+1")
            time.sleep(0.003)

    threading.Thread(target=mash, daemon=True).start()
    start(daemon)

loop.Daemon.start = start
cli.main()
"""


def test_every_source_at_once_applies_in_one_order_and_gets_its_own_reply(tmp_path):
    pad = Pad(tmp_path / "keypad").plug_in()
    with Sim(tmp_path / "state", "--serial", pad.path, command=[sys.executable, "-c", WITH_BUTTONS]) as sim:
        pad.wait_until_heard()

        def over_http(line):
            return "ok " + sim.request("/api/command", line)[1]["text"]

        def pegging(ask, points):
            return [
                (line, ask(line)) for _ in range(25) for line in (f"peg red {points}", f"peg red -{points}")
            ]

        senders = [(pad.ask, 1), (sim.ask, 2), (over_http, 4), (over_http, 8)]
        with ThreadPoolExecutor(4) as pool:
            heard = list(pool.map(pegging, *zip(*senders, strict=True)))
        eventually(lambda: sim.state["scores"] == {"red": 0, "blue": 40})
    pad.unplug()
    steps = [step for step in History(tmp_path / "state").steps() if "red" in step.text]
    assert len(steps) == 200
    for (_, points), exchanges in zip(senders, heard, strict=True):
        own = [step for step in steps if abs(step.awards[0].points) == points]
        for step, (line, reply) in zip(own, exchanges, strict=True):
            red, blue = step.game.points
            assert step.text == line and reply.endswith(f" {points}. Red {red}, Blue {blue}.")


def test_buttons_beside_the_keypad_and_a_button_that_chatters_without_end(tmp_path):
    pad, wired, done = Pad(tmp_path / "keypad").plug_in(), [], threading.Event()

    def chatter():
        while not done.wait(0.0005):
            wired[0]("menu")

    devices = Devices(buttons=lambda on_press: wired.append(on_press) or Simulated())
    with running(devices, quick_settings(keypad=KeypadSettings(port=str(pad.path)))) as daemon:
        pad.wait_until_heard()
        eventually(lambda: wired)
        with ThreadPoolExecutor(3) as pool:
            buttons = pool.submit(lambda: [wired[0]("red+1") for _ in range(60)])
            replies = [pad.ask("peg blue 1") for _ in range(30)]
            buttons.result()
            assert daemon.ask("state").game.scores == {"red": 60, "blue": 30}
            pool.submit(chatter)
            try:
                replies += [pad.ask("peg blue 1") for _ in range(30)]
            finally:
                done.set()
        assert [reply.split()[-1] for reply in replies] == [f"{score}." for score in range(1, 61)]
    pad.unplug()


def test_a_stuck_button_is_one_press_and_holds_up_no_other(monkeypatch):
    from gpiozero import Device
    from gpiozero.pins.mock import MockFactory

    from pegboard.drivers.real import real_devices

    pins, opened = MockFactory(), []
    monkeypatch.setattr(Device, "pin_factory", pins)
    settings = quick_settings()
    buttons = real_devices(settings).buttons
    with running(
        Devices(buttons=lambda press: opened.append(buttons(press)) or opened[0]), settings
    ) as daemon:
        eventually(lambda: opened)

        def hold_down(key):
            threading.Event().wait(0.1)  # a contact must have been open for longer than a bounce
            pins.pin(settings.buttons.pins()[key]).drive_low()

        for key in ("red+5", "blue+2", "red+1"):
            hold_down(key)
        assert daemon.ask("peg blue 1").game.scores == {"red": 6, "blue": 3}


def test_stalled_browsers_hold_nothing_up(tmp_path):
    with Sim(tmp_path / "state") as sim, ExitStack() as stalled:
        half_a_command = b"POST /api/command HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\npeg"
        for request in (
            [b"GET /api/events HTTP/1.1\r\nHost: localhost\r\n\r\n", half_a_command] * 3 * MOST_STREAMS
        ):
            browser = stalled.enter_context(socket.create_connection(("127.0.0.1", sim.port)))
            browser.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            browser.sendall(request)
        for _ in range(100):
            assert sim.request("/api/command", "peg red 1")[0] == 200
        assert sim.state["scores"]["red"] == 100
        sim.process.terminate()
        assert sim.process.wait(PATIENCE) == 0


def test_a_stuck_screen_and_a_stuck_disk_delay_no_light():
    release = threading.Event()

    class StuckScreen(Simulated):
        def show(self, *_):
            release.wait()

    class StuckDisk(Journal):
        def write(self, changes):
            if any(game.has_scored for game in changes.games.values()):
                release.wait()

    waited = [0]
    options = {"journal": StuckDisk(), "clock": lambda: time.monotonic() + waited[0]}
    with running(Devices(screen=StuckScreen), **options) as daemon, ThreadPoolExecutor(1) as pool:
        try:
            reply = pool.submit(daemon.ask, "peg red 9")
            eventually(lambda: pegs(daemon.track.lights).get("red") == [9])
            daemon.tell("press blue+2")
            eventually(lambda: pegs(daemon.track.lights).get("blue") == [2], "a press during a commit")
            waited[0] = 11
            eventually(lambda: not daemon.stage.scene.saved, "the screen to say so")
            assert not reply.done(), "the reply must wait for the disk"
        finally:
            release.set()
        assert reply.result().saved


def test_a_crashed_worker_is_restarted_and_logged_once(caplog):
    track, crashes = SimulatedTrack(lambda: None), []

    class Buggy(Simulated):
        def show(self, lights):
            if len(crashes) < 5:
                crashes.append(lights)
                raise ZeroDivisionError
            track.show(lights)

    with running(Devices(track=Buggy)) as daemon:
        daemon.ask("peg red 9")
        eventually(lambda: pegs(track.lights).get("red") == [9] and not daemon.stage.scene.faults)
    assert caplog.text.count("No lights") == 1


def test_a_crash_anywhere_else_stops_the_daemon():
    with running() as daemon:
        daemon.spawn("page", lambda: 1 / 0)
        eventually(lambda: daemon.stage.closed)
        assert daemon.crashed and daemon.ask("state") is None


def test_a_failed_screen_is_shown_on_the_track_and_said():
    def missing():
        raise DeviceError("nothing answers")

    with running(Devices(screen=missing)) as daemon:
        eventually(lambda: daemon.stage.scene.faults == {"screen": "nothing answers"})
        daemon.catch_up()
        assert all(map(any, daemon.track.lights["red"][:3])) and daemon.stage.cue.words == "No screen."


def test_idle_draws_no_frames():
    frames, checks = [], []

    class Counting(SimulatedScreen):
        def check(self):
            checks.append(1)

    devices = Devices(
        screen=lambda: Counting(lambda: frames.append(1)),
        track=lambda: SimulatedTrack(lambda: frames.append(1)),
    )
    with running(devices, quick_settings(web=WebSettings(enabled=False))) as daemon:
        for line in ("state", "help", "nonsense"):
            daemon.ask(line)
        eventually(lambda: len(checks) >= 2)
        assert len(frames) == 2


@pytest.mark.parametrize("works", [True, False])
def test_the_menu_shuts_the_pi_down_with_the_game_saved(works):
    asked = []

    def power_off():
        asked.append(1)
        if not works:
            raise DeviceError("not allowed")

    with running(Devices(power_off=power_off), equipment=Equipment(can_shut_down=True)) as daemon:
        for key in ("menu", "5", "9", "go", "9"):
            daemon.ask(f"press {key}")
        assert not asked
        daemon.ask("press ok")
        daemon.ask("state")
        daemon.catch_up()
        assert asked == [1] and reads(
            daemon.screen.picture, "Shutting down." if works else "The Pi would not"
        )


def test_systemd_hears_ready_the_watchdog_and_stopping(tmp_path_factory):
    folder = tmp_path_factory.mktemp("n")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(folder / "notify"))
        systemd.settimeout(PATIENCE)
        env = os.environ | {"NOTIFY_SOCKET": str(folder / "notify"), "WATCHDOG_USEC": "200000"}
        with Sim(folder / "state", env=env) as sim:
            assert [systemd.recv(99) for _ in range(4)] == [b"READY=1", *[b"WATCHDOG=1"] * 3]
            sim.process.terminate()
            while (news := systemd.recv(99)) == b"WATCHDOG=1":
                pass
            assert news == b"STOPPING=1" and sim.process.wait(PATIENCE) == 0
