"""Both kinds of keypad, plugged in and pulled out while the service runs."""

from contextlib import suppress

import pytest

from tests.machine.pi import eventually
from tests.machine.qemu import PowerLost

BUTTONLESS = """
[buttons]
enabled = false
[buzzer]
enabled = false
[track]
driver = "none"
[usb_keypad]
device = "0627:0001"
"""
QEMU_KEYS = {"/": "divide", "*": "multiply", "-": "subtract", "+": "add", ".": "decimal", "\n": "enter"}


@pytest.fixture
def typed(pi):
    """Gives all that has been typed on the console."""
    pi.shell("systemctl stop console || true; rm -f /run/typed")
    pi.shell("systemd-run --collect --unit console sh -c 'exec </dev/tty1; stty raw; exec cat >/run/typed'")
    eventually(lambda: pi.shell("ls /run/typed || true"), "the console")
    return lambda: pi.shell("cat /run/typed")


def type_on_the_keyboard(pi, keys):
    for key in keys:
        code = key if key.isalpha() else f"kp_{QEMU_KEYS.get(key, key)}"
        for down in (True, False):
            event = {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": code}}}
            pi.qemu.monitor("input-send-event", events=[event])
        pi.shell("sleep 0.1")


def await_pads(pi, count):
    eventually(lambda: pi.open_files().count("/dev/input/event") == count, f"{count} pads to be taken")


def test_a_serial_keypad_is_heard_each_time_it_is_plugged_in(pi):
    pi.configure('[keypad]\nport = "/dev/ttyUSB0"')
    for times in (1, 2):
        pi.await_log("No keypad: Cannot reach the keypad on /dev/ttyUSB0", times)
        pi.plug_in("usb-serial", chardev="serial")
        pi.await_log("Working again: keypad", times)
        pi.qemu.serial.sendall(b"7\r\nD\r\nA\r\n")  # 7 GO J
        pi.await_board(red=7 * times, blue=0)
        pi.unplug("usb-serial")


def tap(pi, *presses):
    for names in presses:
        pi.qemu.agent("tap", names=names.split())


def test_a_usb_pad_is_found_counts_a_hand_and_is_found_again(pi, typed):
    pi.qemu.agent("plug_in_pad", name="HID 1234:5678", claims_letters=False)
    await_pads(pi, 1)
    assert "HID 1234:5678" in pi.doctor()
    # 7 7 8 8 9, GO, Q: with Num Lock pressed around a digit, and a cursor key in place of another.
    tap(pi, "NUMLOCK KP7 NUMLOCK", "HOME", "KP8", "NUMLOCK", "KP8", "KP9", "KPPLUS", "KPASTERISK")
    pi.await_board(red=0, blue=24)

    pi.qemu.agent("unplug_pad")
    await_pads(pi, 0)
    pi.qemu.agent("plug_in_pad", name="HID 1234:5678", claims_letters=False)
    await_pads(pi, 1)
    tap(pi, "KP2", "KP0 KP0 KP0", "KPPLUS", "KPSLASH")  # 2 0 GO J, with the 000 key
    pi.await_board(red=20, blue=24)
    assert typed() == "" and "No USB keypad" not in pi.log()
    pi.qemu.agent("unplug_pad")


def test_a_pad_with_a_keyboards_name_and_letters_is_found_with_no_setting(pi, typed):
    pi.qemu.agent("plug_in_pad", name="SEM USB Keyboard", claims_letters=True)
    await_pads(pi, 1)
    assert "No faults found" in pi.doctor()
    at_rest = pi.await_screen().tobytes()
    tap(pi, "KPPLUS")
    eventually(lambda: pi.await_screen().tobytes() != at_rest, "the first press to count")
    tap(pi, "KPDOT", "KP1", "KP2", "KPPLUS", "KPSLASH")  # BACK out of the menu, and A 2 GO J
    tap(pi, "KP7", "KP7", "KP8", "KP8", "KP9", "KPPLUS", "KPASTERISK")
    pi.await_board(red=12, blue=24)
    assert typed() == "+"
    pi.qemu.agent("unplug_pad")


def test_a_keyboard_stays_usable_and_once_it_is_named_runs_a_buttonless_board(pi, typed):
    pi.plug_in("usb-kbd")
    await_pads(pi, 1)
    type_on_the_keyboard(pi, "+.5+/")  # it starts as a pad would: GO, BACK, and then 5 GO J
    pi.await_scores(red=5, blue=0)
    type_on_the_keyboard(pi, "x")
    await_pads(pi, 0)
    type_on_the_keyboard(pi, "y+5/z")
    on_the_console = eventually(lambda: typed().endswith("z") and typed(), "the keys to reach the console")
    assert "xy+" in on_the_console and pi.state()["scores"] == {"red": 5, "blue": 0}

    pi.command("new")
    pi.configure(BUTTONLESS)
    await_pads(pi, 1)
    assert "No faults found" in pi.doctor()
    type_on_the_keyboard(pi, "5550-+/")  # 5 5 5 10 K, GO, J
    pi.await_scores(red=20, blue=0)
    pi.await_screen()

    pi.unplug("usb-kbd")
    pi.await_log('No USB keypad: "0627:0001" is not plugged in')
    pi.plug_in("usb-kbd")
    pi.await_log("Working again: USB keypad")
    type_on_the_keyboard(pi, "12+*")  # A 2 GO Q
    pi.await_scores(red=20, blue=12)
    type_on_the_keyboard(pi, ".\n")  # BACK OK
    pi.await_scores(red=20, blue=0)
    assert typed() == on_the_console

    with suppress(PowerLost):
        type_on_the_keyboard(pi, "+59\n")  # GO for the menu, More, Shut down, OK
    pi.qemu.await_power_off()
