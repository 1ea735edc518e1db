import json
import os
import random
import select
import subprocess

import pytest

from tests.programs import need
from tests.rig import PATIENCE, Pad, Sim, eventually

QUICK = "[timings]\nretry_seconds = 0.05\n"


@pytest.fixture
def pad(tmp_path):
    pad = Pad(tmp_path / "keypad")
    yield pad
    pad.unplug()


@pytest.fixture
def sim(pad, tmp_path):
    pad.plug_in()
    with Sim(tmp_path / "state", "--serial", pad.path, settings=QUICK + '[keypad.keys]\nM = "menu"') as sim:
        pad.wait_until_heard()
        yield sim


def test_commands_and_keys_with_every_line_ending(pad, sim):
    pad.send(b"peg red 3\rpeg red 4\npeg red 5\r\n\r\n# a comment\r\n")
    assert [pad.reply().split(".")[0] for _ in range(3)] == [f"ok Red pegs {n}" for n in (3, 4, 5)]
    for sign in "7889*94DB":
        assert pad.ask(sign).startswith("ok")
    assert json.loads(pad.ask("state")[3:])["scores"] == {"red": 12, "blue": 12}
    assert "Crib to BLUE" in pad.ask("M")
    assert pad.ask("x").startswith("err syntax")


def test_one_character_is_a_key_only_on_the_serial_port(sim):
    assert sim.ask("5").startswith("err syntax")


def test_replies_are_ascii(pad, sim):
    sim.ask("name red Zoë")
    assert pad.ask("hand red 5♥ 5♣ 10♠ J♦ 5♦").startswith("ok Zoe's cards are worth 21.")


def test_a_pad_that_is_absent_then_plugged_in_unplugged_and_plugged_in_again(pad, tmp_path):
    with Sim(tmp_path / "state", "--serial", pad.path, settings=QUICK) as sim:
        for times in (1, 2):
            eventually(lambda n=times: sim.log.count("No keypad") == n)
            assert sim.ask("peg blue 1").startswith("ok")
            pad.plug_in().wait_until_heard().ask("peg red 2")
            pad.send(b"peg red 9")  # the plug comes out in the middle of a line
            pad.unplug()
        assert sim.state["scores"] == {"red": 4, "blue": 2}


def test_noise_stops_nothing(pad, sim):
    dice = random.Random(1)
    noise = bytes(dice.choice([*range(128, 256), 0, 10, 13]) for _ in range(20_000))
    pad.send(noise + b"\n" + b"x" * 100_000 + b"\npeg red 7\n")
    while not (reply := pad.reply()).startswith("ok"):
        assert reply.startswith("err syntax")
    assert sim.state["scores"] == {"red": 7, "blue": 0}


def test_a_pad_that_never_reads_is_still_heard(pad, sim):
    pad.send(b"help\n" * 1500 + b"7\n8\n8\n9\n4\nD\nB\n")
    eventually(lambda: sim.state["scores"]["blue"] == 12)
    whole = sim.ask("help")
    assert {pad.reply() for _ in range(16_384 // len(whole))} == {whole}, "a reply was cut in half"
    pad.wait_until_heard()
    pad.send(b"help\n" * 500 + b"peg red 1\n")
    eventually(lambda: sim.state["scores"]["red"] == 1)
    sim.process.terminate()
    assert sim.process.wait(30) == 0


def relay(pad, terminal):
    """Carry bytes each way until both ends fall silent, and return how many replies that was."""
    replies = 0
    while replies < 50 and (ready := select.select([terminal, pad.far], [], [], 0.5)[0]):
        data = os.read(ready[0], 1024)
        os.write(pad.far if ready[0] == terminal else terminal, data)
        replies += data.count(b"\n") if ready[0] == pad.far else 0
    return replies


def test_micropythons_prompt_is_named_and_left_unanswered_until_the_firmware_runs(pad, sim):
    terminal, far_end = os.openpty()
    with subprocess.Popen([need("micropython")], stdin=far_end, stdout=far_end, stderr=far_end) as prompt:
        try:
            assert select.select([terminal], [], [], PATIENCE)[0]
            assert relay(pad, terminal) <= 2  # one for each line of its greeting
        finally:
            prompt.kill()
            os.close(terminal)
            os.close(far_end)
    eventually(lambda: "No keypad: Its firmware is not running" in sim.log)
    pad.wait_until_heard()
    eventually(lambda: "Working again: keypad" in sim.log)


@pytest.mark.parametrize("prompt", [b"", b"... "])
def test_a_reply_that_comes_back_is_not_answered(pad, sim, prompt):
    pad.send(prompt + pad.ask("nonsense").encode() + b"\r\nSyntaxError: invalid syntax\r\n")
    eventually(lambda: "No keypad: It sends the board's replies back" in sim.log)
    assert pad.ask("peg red 1").startswith("ok Red pegs 1")
