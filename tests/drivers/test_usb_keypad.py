import errno
import sys
from contextlib import closing, contextmanager
from functools import partial

import pytest
from evdev import ecodes

from pegboard.drivers import usb_keypad
from pegboard.drivers.interfaces import Devices, PartlyWorking
from pegboard.drivers.usb_keypad import UsbKeypads
from pegboard.game.keys import PAD_KEYS
from pegboard.settings.sections import UsbKeypadSettings
from pegboard.settings.usb_pad import STAND_INS, USB_PAD, key_for, usb_keypad_complaints
from tests.drivers.leaks import assert_no_leak
from tests.drivers.usb_pads import KEYBOARD, PAD, TYPEWRITER
from tests.rig import eventually, quick_settings, running

ON_EVERY_PAD = [f"KP{name}" for name in (*range(10), "SLASH", "ASTERISK", "MINUS", "PLUS", "DOT", "ENTER")]


@contextmanager
def watching(usb, **settings):
    with closing(UsbKeypads(UsbKeypadSettings(**settings), usb.root)) as pads:
        pads.check()
        yield pads


def keys_heard(pads):
    keys = []
    while names := pads.read():
        keys += [key_for(UsbKeypadSettings(), name) for name in names]
    return [key for key in keys if key]


def test_the_keys_that_every_pad_has_are_all_that_the_board_needs():
    assert sorted(key_for(UsbKeypadSettings(), name) for name in ON_EVERY_PAD) == sorted(PAD_KEYS)


def test_every_name_in_the_maps_is_the_kernels():
    names = {name.removeprefix("SHIFT_") for name in (*USB_PAD, *STAND_INS, *STAND_INS.values())}
    assert {name for name in names if f"KEY_{name}" not in ecodes.ecodes} == set()


def test_the_settings_change_a_key_and_whatever_stands_in_for_it():
    settings = UsbKeypadSettings(keys={"kp0": "GO", "KEY_TAB": "menu", "KPDOT": "none", "HOME": "red+1"})
    assert list(usb_keypad_complaints(settings)) == []
    keys = [key_for(settings, name) for name in ("KP0", "INSERT", "TAB", "KPDOT", "DELETE", "HOME", "KP7")]
    assert keys == ["go", "go", "menu", None, None, "red+1", "7"]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"device": " "}, 'Make it "auto"'),
        ({"keys": {"+": "go"}}, "such as KPPLUS"),
        ({"keys": {"NumLock": "go"}}, "Pick another key"),
        ({"keys": {"KP1": "start"}}, "go back ok"),
    ],
)
def test_a_mistake_in_the_settings_is_named_with_its_mend(settings, said):
    (complaint,) = usb_keypad_complaints(UsbKeypadSettings(**settings))
    assert complaint.startswith("usb_keypad.") and said in complaint


@pytest.mark.parametrize(
    ("presses", "keys"),
    [
        (["KP1", "KP0", "KPSLASH", "KPENTER"], "A T J ok"),
        (["+NUMLOCK +KP1 -NUMLOCK -KP1 NUMLOCK", "NUMLOCK", "NUMLOCK KP5 NUMLOCK"], "A 5"),
        (["INSERT", "END", "DOWN", "PAGEDOWN", "LEFT", "RIGHT", "HOME", "UP", "PAGEUP"], "T A 2 3 4 6 7 8 9"),
        (
            ["8", "+LEFTSHIFT 8 -LEFTSHIFT", "+LEFTSHIFT EQUAL -LEFTSHIFT", "ENTER", "DELETE"],
            "8 Q go ok back",
        ),
        (["+LEFTSHIFT 9 -LEFTSHIFT", "+LEFTALT =LEFTALT KP6 KP1 -LEFTALT", "CALC", "MUTE", "KP2"], "2"),
        (["KP0 KP0", "KP0 KP0 KP0", "NUMLOCK KP0 NUMLOCK NUMLOCK KP0 NUMLOCK", "0 0"], "T T T T"),
        (["KP0", "KP0", "KP5", "KP5"], "T T 5 5"),
        (["+KPDOT =KPDOT =KPDOT -KPDOT"], "back"),
        (["+KP7 +KP8 -KP7 -KP8"], "7 8"),
    ],
    ids=["plain", "Num Lock", "cursor", "top row", "extra keys", "00", "pairs", "held", "rolled"],
)
def test_one_press_is_one_key_however_the_pad_sends_it(usb, presses, keys):
    pad = usb.plug_in()
    with watching(usb) as pads:
        for reports in presses:
            pad.send(reports)
        assert keys_heard(pads) == keys.split()


def test_lost_events_leave_no_modifier_held(usb):
    pad = usb.plug_in()
    with watching(usb) as pads:
        pad.send("+LEFTALT")
        pad.event(ecodes.EV_SYN, ecodes.SYN_DROPPED, 0)
        pad.send("KP3")
        assert keys_heard(pads) == ["3"]


@pytest.mark.parametrize(
    ("name", "keys", "device", "taken"),
    [
        ("HID 1a2c:0e24", PAD, "auto", True),
        ("SEM USB Keyboard", KEYBOARD, "Another pad", False),
        ("SEM USB Keyboard", KEYBOARD, "1A2C:0E24", True),
        ("SEM  USB Keyboard ", TYPEWRITER, "sem usb keyboard", True),
        ("SEM USB Keyboard Consumer Control", ["KEY_MUTE"], "1a2c:0e24", False),
        ("vc4-hdmi", [f"KEY_{digit}" for digit in range(10)], "auto", False),
        ("HID 1a2c:0e24", PAD, "Another pad", False),
    ],
)
def test_a_chosen_device_is_grabbed_at_once_and_one_ruled_out_is_never_opened(usb, name, keys, device, taken):
    keyboard = usb.plug_in(name, keys, "1a2c:0e24")
    with watching(usb, device=device):
        assert (keyboard.opens, bool(keyboard.holder), ecodes.LED_NUML in keyboard.lights) == (taken,) * 3
    assert keyboard.holder is None


@pytest.mark.parametrize("name", ["SEM USB Keyboard", "Magicforce Numpad", "HID 04d9:1203"])
@pytest.mark.parametrize("first_press", ["KP7", "+NUMLOCK +KP7 -NUMLOCK -KP7 NUMLOCK"])
def test_a_pad_that_passes_for_a_keyboard_is_adopted_at_its_first_press(usb, name, first_press):
    pad = usb.plug_in(name, KEYBOARD)
    with watching(usb) as pads:
        assert not pad.holder and not pad.lights
        pad.send(first_press)
        assert keys_heard(pads) == ["7"]
        leaked = list(pad.console)
        for reports in ("KP8", "HOME", "BACKSPACE", "TAB", "KPENTER"):
            pad.send(reports)
        assert keys_heard(pads) == ["8", "7", "back", "ok"]
        assert pad.console == leaked and ecodes.LED_NUML in pad.lights


def test_the_console_sees_the_first_key_come_up_again(usb):
    pad = usb.plug_in("USB Keyboard", KEYBOARD)
    with watching(usb) as pads:
        pad.send("+KP7")
        assert keys_heard(pads) == ["7"]
        pad.send("-KP7")
        assert keys_heard(pads) == [] and pad.holder
        assert pad.console == [(ecodes.KEY_KP7, 1), (ecodes.KEY_KP7, 0)]


@pytest.mark.parametrize("name", ["USB Keyboard", "Magic Keyboard with Numeric Keypad", "K70 Tenkeyless"])
def test_a_real_keyboard_is_not_read_after_its_first_letter_until_it_is_replugged(usb, name):
    keyboard, typing = usb.plug_in(name, KEYBOARD), ["ENTER", "UP", "1", "P", "I", "KP5", "KPENTER"]
    with watching(usb) as pads:
        for key in typing:
            keyboard.send(key)
            assert keys_heard(pads) == []
            pads.check()
        assert (keyboard.typed(), keyboard.handles, keyboard.opens) == (typing, 0, 1)
        keyboard.unplug()
        pads.check()
        pad = usb.plug_in("USB Keyboard", KEYBOARD)
        pads.check()
        pad.send("KP5")
        assert keys_heard(pads) == ["5"]


@pytest.mark.parametrize("keys", [["L"], ["LEFTSHIFT", "L"], ["LEFTCTRL", "C"]])
def test_a_real_keyboard_that_began_on_its_keypad_is_given_back_with_no_letter_lost(usb, keys):
    keyboard, pad = usb.plug_in("USB Keyboard", KEYBOARD), usb.plug_in("USB Keyboard", KEYBOARD)
    with watching(usb) as pads:
        keyboard.send("KP1")
        assert keys_heard(pads) == ["A"] and keyboard.holder
        keyboard.send(" ".join([*(f"+{key}" for key in keys), *(f"-{key}" for key in keys)]))
        assert keys_heard(pads) == []
        keyboard.send("S KP2")
        pad.send("KP3")
        assert keys_heard(pads) == ["3"]
        assert keyboard.typed() == ["KP1", *keys, "S", "KP2"]
        assert sum(1 if motion else -1 for _, motion in keyboard.console) == 0  # no key is left down


def test_a_keyboard_that_the_settings_name_stays_a_pad_whatever_it_types(usb):
    keyboard = usb.plug_in("USB Keyboard", KEYBOARD)
    with watching(usb, device="USB Keyboard") as pads:
        keyboard.send("Q 5")
        assert keys_heard(pads) == ["5"] and keyboard.console == []


def test_a_keyboard_that_cannot_be_opened_is_no_fault(usb, no_settling):
    keyboard = usb.plug_in("USB Keyboard", KEYBOARD)
    keyboard.refusal = errno.EACCES
    with watching(usb) as pads:
        keyboard.refusal = None
        pads.check()
        keyboard.send("KP5")
        assert keys_heard(pads) == ["5"]


def test_two_pads_come_and_go_without_a_fault(usb, no_settling):
    with watching(usb) as pads:
        first, second = usb.plug_in(), usb.plug_in()
        pads.check()
        second.send("KP2")
        second.unplug()
        first.send("KP3")
        assert keys_heard(pads) == ["3"]
        pads.check()
        second = usb.plug_in()
        pads.check()
        second.send("KP4")
        assert keys_heard(pads) == ["4"]


def test_a_new_pad_has_time_to_get_its_group_before_that_is_a_fault(usb, monkeypatch):
    pad = usb.plug_in()
    pad.refusal = errno.EACCES
    monkeypatch.setattr(usb_keypad, "monotonic", lambda: pad.seconds)
    with watching(usb) as pads:
        pad.seconds += 10
        with pytest.raises(PartlyWorking, match="Join the group input"):
            pads.check()
        pad.refusal = None
        pads.check()
        assert pad.holder


def test_retrying_a_pad_that_another_program_holds_leaks_nothing(usb, no_settling):
    usb.plug_in().holder = "another program"
    pads = UsbKeypads(UsbKeypadSettings(), usb.root)

    def attempt():
        with pytest.raises(PartlyWorking, match="Another program"):
            pads.check()

    assert_no_leak(attempt)


def test_evdev_is_missed_only_once_there_is_a_pad(usb, no_settling, monkeypatch):
    monkeypatch.setitem(sys.modules, "evdev", None)
    with watching(usb) as pads:
        usb.plug_in()
        with pytest.raises(PartlyWorking, match="apt install python3-evdev"):
            pads.check()


def test_a_board_with_only_the_pad_counts_pegs_undoes_and_misses_it(usb, no_settling):
    def type_until(names, red, blue):
        for name in names.split():
            pad.send(f"KP{name}")
        eventually(lambda: daemon.ask("state").game.scores == {"red": red, "blue": blue})

    settings = quick_settings(usb_keypad=UsbKeypadSettings(device="04d9:1203"))
    with running(Devices(usb_keypad=partial(UsbKeypads, settings.usb_keypad, usb.root)), settings) as daemon:
        eventually(lambda: "is not plugged in" in daemon.stage.scene.faults.get("USB keypad", ""))
        pad = usb.plug_in()
        eventually(lambda: not daemon.stage.scene.faults)
        type_until("7 7 8 8 9 PLUS ASTERISK", red=0, blue=24)
        type_until("1 2 PLUS SLASH", red=12, blue=24)
        type_until("DOT ENTER", red=0, blue=24)
        type_until("PLUS 5 3", red=12, blue=24)  # Redo, in the menu
