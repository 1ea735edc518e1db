"""The button box's own settings file, on the real drivers, wired to models of its parts as it is drawn."""

from functools import partial

import pytest
from msgspec.structs import replace

from pegboard.drivers import real, usb_keypad
from pegboard.drivers.real import real_devices
from pegboard.scene import Result
from pegboard.views.screen import draw_screen
from tests.drivers.wires import OledChip
from tests.hardware.plans import box_buttons, settings_of
from tests.rig import eventually, running
from tests.views.test_small_track import lanes


@pytest.mark.usefixtures("no_settling")
@pytest.mark.parametrize("chip", ["ssd1309", "sh1106"])
def test_a_whole_game(pins, i2c, usb, monkeypatch, chip):
    settings, wired = settings_of("button-box"), box_buttons()
    if chip == "sh1106":  # the one change that the file offers for the small screen
        settings = replace(settings, screen=replace(settings.screen, driver=chip))
    monkeypatch.setattr(real, "UsbKeypads", partial(usb_keypad.UsbKeypads, root=usb.root))
    i2c.chip, pad = OledChip(chip), usb.plug_in()
    buttons = [pins.pin(number) for number in wired.values()]
    scores, now = {"red": 0, "blue": 0}, 0

    def press(*names):
        for name in names:
            pins.press(wired[name])

    def type_hand(keys):
        pad.send(" ".join(f"KP{key}" for key in keys.split()))
        eventually(lambda: getattr(daemon.stage.scene.panel, "starter", None), "the hand")

    def assert_pegged(colour, points):
        nonlocal now
        scores[colour] = min(scores[colour] + points, 121)
        eventually(lambda: daemon.ask("state").game.scores == scores, scores)
        now += 30  # which puts a count away
        daemon.ask("state")
        eventually(lambda: i2c.chip.picture().tobytes() == draw_screen(daemon.stage.scene).picture.tobytes())
        if max(scores.values()) < 121:
            ends = [lane.index("  ") for lane in lanes(i2c.chip.picture(), 2)]
            assert ends == [91 if score == 90 else score for score in scores.values()]  # 91 is the skunk line

    with running(real_devices(settings), settings, clock=lambda: now) as daemon:
        eventually(lambda: pad.handles and all(pin.when_changed for pin in buttons), "the keypad and buttons")
        assert pins.in_use() == set(wired.values())
        for dealer, pone in [("red", "blue"), ("blue", "red")] * 2 + [("red", "blue")]:
            press(f"{pone}+2")
            assert_pegged(pone, 2)
            press(f"{dealer}+5", f"{dealer}+2", "undo", f"{dealer}+1")
            assert_pegged(dealer, 6)
            type_hand("7 7 8 8 9")
            press(f"{pone}+1")
            assert_pegged(pone, 24)
            if scores[pone] < 121:
                for hand, points in (("5 5 0 MINUS 9", 10), ("2 2 4 ASTERISK 9", 6)):
                    type_hand(hand)
                    press(f"{dealer}+5")
                    assert_pegged(dealer, points)
        scene = daemon.stage.scene
        assert (scores, scene.faults) == ({"red": 102, "blue": 121}, {})
        assert isinstance(scene.panel, Result)
        press("menu", "menu")
        eventually(lambda: daemon.ask("state").game.scores == {"red": 0, "blue": 0}, "a rematch")
    assert not daemon.crashed and i2c.chip.is_dark()
