"""The interactive walk, with someone at the board who answers from what the wires carry."""

import click
import pytest

from pegboard.doctor import walk
from tests.drivers.usb_pads import KEYBOARD
from tests.drivers.wires import adalight_frames, ws2812_colours
from tests.rig import eventually

NOTHING = {
    "track": {"driver": "none"},
    "screen": {"driver": "none"},
    "buzzer": {"enabled": False},
    "buttons": {"enabled": False},
}


class Person:
    def __init__(self, monkeypatch):
        self.asked = []
        self.read = []
        self.habits = {}  # for some words in a prompt, what they do; its result is their answer
        echo = click.echo
        monkeypatch.setattr(click, "echo", lambda line: (self.read.append(line), echo(line)))
        monkeypatch.setattr(click, "confirm", self._answer)
        monkeypatch.setattr(click, "prompt", self._answer)

    def _answer(self, question, **options):
        self.asked.append(question)
        return next((habit() for words, habit in self.habits.items() if words in question), True)


@pytest.fixture
def person(monkeypatch):
    monkeypatch.setattr(walk, "HOLE_SECONDS", 0)
    monkeypatch.setattr(walk, "NOTE_SECONDS", 0)
    return Person(monkeypatch)


def try_only(pi, **sections):
    return pi.doctor(interactive=True, **NOTHING | sections)


@pytest.fixture
def track(pi, spi):
    pi.write(spi.device.lstrip("/"), "").chmod(0o660)
    return {"device": spi.device}


def lit(colours):
    return [index for index, colour in enumerate(colours) if any(colour)]


def test_the_service_is_stopped_before_any_part_is_touched(pi, person, spi, track):
    seen = []
    person.habits["has stopped"] = lambda: seen.append((len(spi.writes), person.read[-1]))
    assert "sudo systemctl start pegboard" in try_only(pi, track=track | {"lanes": 1}).text
    ((frames, advice),) = seen
    assert frames == 0 and "sudo systemctl stop pegboard" in advice


def test_one_light_walks_each_lane_and_the_track_ends_dark(pi, person, spi, track):
    assert try_only(pi, track=track).status == 0
    frames = [lit(ws2812_colours(frame, spi.settings["hertz"])) for frame in spi.writes]
    assert [frame for frame in frames if frame] == [[led] for led in (*range(242), 0, 0)]
    assert frames[-1] == []


@pytest.mark.parametrize("real_order", ["GRB", "RGB", "BRG", "BGR", "GBR", "RBG"])
def test_every_wrong_colour_order_is_caught(pi, person, spi, track, real_order):
    person.habits["light up red"] = lambda: spi.leds(real_order)[0][0] > 0
    person.habits["light up green"] = lambda: spi.leds(real_order)[0][1] > 0
    report = try_only(pi, track=track | {"lanes": 1})
    assert (report.status == 1) == ("Change track.colour_order" in report.text) == (real_order != "GRB")


def test_a_laptop_walks_an_adalight_track_and_touches_no_bus(pi, person, controller, i2c):
    pi.remove("proc/device-tree/model")
    pi.doctor(
        interactive=True, track={"driver": "adalight", "port": controller.port, "lanes": 1, "baud": 921_600}
    )
    eventually(lambda: len(adalight_frames(controller.received)) >= 121)
    assert [lit(frame) for frame in adalight_frames(controller.received)[:121]] == [
        [led] for led in range(121)
    ]
    assert i2c.chip.data_bytes == 0


@pytest.mark.parametrize(("rotate", "status"), [(0, 0), (180, 1)])
def test_the_test_picture_shows_which_way_is_up(pi, person, i2c, rotate, status):
    def sees_arrow_up():
        picture = i2c.chip.picture()
        has_border = picture.getbbox() == (0, 0, 128, 64)
        return has_border and picture.getpixel((48, 28)) and not picture.getpixel((48, 35))

    person.habits["arrow"] = sees_arrow_up
    report = try_only(pi, screen={"rotate": rotate})
    assert (report.status, "set screen.rotate = 0" in report.text) == (status, bool(status))
    assert i2c.chip.is_dark()


def test_each_of_two_screens_is_tried_alone_and_named_in_its_mend(pi, person, two_chips):
    def sees_one_arrow_up():
        lit.append([not chip.is_dark() for chip in two_chips])
        return any(chip.picture().getpixel((48, 28)) for chip in two_chips)

    lit, wired = [], {"driver": "ssd1309", "reset_pin": 25}
    person.habits["arrow"] = sees_one_arrow_up
    fault = try_only(pi, screen=wired, second_screen=wired | {"rotate": 180}).only_fault()
    assert fault.startswith("second screen:") and "set second_screen.rotate = 0" in fault
    assert lit == [[True, False], [False, True]]


@pytest.mark.parametrize("is_a_pad", [True, False])
def test_a_device_that_may_be_a_keyboard_is_tried_only_if_it_is_a_pad(pi, person, usb, is_a_pad):
    def press_a_key():
        device.send("KP7")
        eventually(lambda: "  7 (sent as KP7)" in person.read)

    device = usb.plug_in("USB Keyboard", KEYBOARD)
    person.habits = {"number pad plugged in": lambda: is_a_pad, "Press each key": press_a_key}
    report = try_only(pi)
    assert report.status == 0 and ("Every key is heard" in report.text) == is_a_pad


def test_the_buzzer_plays_rising_notes_and_is_silent_for_the_question(pi, person, pins):
    pin = pins.pin(12)
    person.habits["rising notes"] = lambda: (
        pin.frequency is None and pin.tones[0] < pin.tones[1] < pin.tones[2]
    )
    assert try_only(pi, buzzer={}).status == 0
    person.habits["rising notes"] = lambda: False
    assert "passive buzzer to GPIO 12" in try_only(pi, buzzer={}).only_fault()


def test_each_button_is_echoed_with_its_pin(pi, person, pins):
    def press():
        pins.press(6)
        pins.press(24)
        eventually(lambda: "  menu (GPIO 24)" in person.read)

    person.habits["Press each button"] = press
    report = try_only(pi, buttons={})
    assert report.status == 0 and "  blue+2 (GPIO 6)\n  menu (GPIO 24)\n" in report.text


def test_hearing_no_button_is_a_fault_whatever_is_answered(pi, person, pins):
    assert "No button was heard" in try_only(pi, buttons={}).only_fault()


def test_each_key_is_echoed_with_its_meaning(pi, person, pad):
    def press():
        pad.send(b"0\r\n#\nD\rpress K")
        eventually(lambda: "  BACK (sent as D)" in person.read)
        pad.send(b"\n")
        eventually(lambda: "  'press K'" in person.read)

    pi.write(str(pad.path).lstrip("/"), "").chmod(0o660)
    person.habits["Press each key"] = press
    report = try_only(pi, keypad={"port": str(pad.path), "keys": {"D": "back"}})
    assert report.status == 0
    assert "  10 (sent as 0)\n  OK (sent as #)\n  BACK (sent as D)\n  'press K'\n" in report.text


def test_a_keypad_that_is_pulled_out_is_a_fault(pi, person, pad):
    pad.unplug()
    assert (
        "keypad: Cannot reach the keypad"
        in try_only(pi, keypad={"port": str(pad.path)}).findings("FAULT")[-1]
    )


def test_each_key_of_a_usb_pad_is_echoed_with_the_name_that_the_settings_take(pi, person, usb):
    def press():
        pad.send("NUMLOCK KP0 NUMLOCK")
        pad.send("TAB")
        eventually(lambda: "  nothing (sent as TAB)" in person.read)

    pad = usb.plug_in()
    person.habits["USB keypad"] = press
    report = try_only(pi)
    assert report.status == 0 and "  10 (sent as KP0)\n  nothing (sent as TAB)\n" in report.text
    pad.holder = "the service"
    assert "Another program has grabbed it" in try_only(pi).only_fault()


def test_the_voice_speaks_through_its_card_and_espeaks_complaint_is_a_fault(pi, person):
    def speak(script):
        program = pi.write("speak", f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        return try_only(pi, voice={"program": str(program), "card": "UACDemoV10"})

    heard = pi.root / "heard"
    person.habits["Did the board say"] = lambda: "CARD=UACDemoV10" in heard.read_text()
    assert speak(f"echo $* $(cat) >'{heard}'").status == 0 and walk.SPOKEN in heard.read_text()
    assert "alsamixer" in speak(f"true >'{heard}'").only_fault()
    assert "cannot play on UACDemoV10 (Busy)" in speak("echo 'error: Busy' >&2").only_fault()


def test_a_busy_pin_is_named_and_the_other_buttons_are_still_tried(pi, person, pins):
    pins.failing = {27}
    person.habits["Press each button"] = lambda: (
        pins.press(6),
        eventually(lambda: "  blue" in person.read[-1]),
    )
    assert "red+2 on GPIO 27" in try_only(pi, buttons={}).only_fault()


def test_a_part_that_will_not_open_is_a_fault_and_the_walk_goes_on(pi, person, pins):
    pins.failing = {12}
    report = try_only(pi, buzzer={}, buttons={})
    assert report.findings("FAULT")[0].startswith("buzzer: Cannot use GPIO 12")
    assert any("Press each button" in question for question in person.asked)


def test_giving_up_in_mid_walk_leaves_the_screen_dark(pi, person, i2c):
    def interrupt():
        assert not i2c.chip.is_dark()
        raise click.Abort

    person.habits["arrow"] = interrupt
    with pytest.raises(click.Abort):
        try_only(pi, screen={})
    assert i2c.chip.is_dark()
