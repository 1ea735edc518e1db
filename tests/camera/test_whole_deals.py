"""Whole deals through `pegboard sim --camera` and the real reader, and a camera that fails in mid-game."""

import threading

from PIL import ImageDraw

from pegboard.drivers.frames import picture_frame
from pegboard.drivers.interfaces import DeviceError, Devices
from pegboard.drivers.simulated import Simulated
from pegboard.settings.sections import TimingSettings
from tests.camera import tokens
from tests.rig import Sim, eventually, quick_settings, running
from tests.seat import reads
from tools.mat_scenes import at, fanned, on_the_mat


class Kitchen:
    def __init__(self, sim, file):
        self.sim, self.file, self.pack = sim, file, 0

    def show(self, cards, arm=None):
        picture = on_the_mat(cards, self.pack)
        if arm:
            ImageDraw.Draw(picture).rounded_rectangle(arm, 90, (205, 160, 135))
        picture.save(self.file, quality=90)

    def settle(self, cards):
        """What is offered, once the board has read these cards on the mat."""

        def read():
            status, view = self.sim.request("/api/camera/view")
            return status == 200 and {seen["card"] for seen in view["cards"] if seen["sure"]} == set(
                cards.split()
            )

        eventually(read, f"the mat to hold {cards}")
        return self.sim.state["seen"]

    def offers(self, cards):
        return eventually(
            lambda: self.sim.state["seen"] == {"cards": cards.split()}, f"{cards} to be offered"
        )

    def press(self, *keys):
        for key in keys:
            assert self.sim.ask(f"press {key}").startswith("ok")
        return tuple(self.sim.state["scores"].values())


def test_two_deals_with_cards_laid_moved_and_left_lying(tmp_path):
    file = tmp_path / "mat.jpg"
    on_the_mat([]).save(file)
    with Sim(tmp_path / "state", "--camera", file, settings="[timings]\nmerge_seconds = 0.05") as sim:
        table = Kitchen(sim, file)
        table.settle("")
        beside_the_mat = [at(card, 315, 20 + 45 * n) for n, card in enumerate(["4H", "7S", "5H", "8S"])]
        table.show([*fanned("", "TH"), *beside_the_mat])
        assert table.settle("TH") is None
        assert table.press("red+2") == (2, 0)

        table.show(fanned("4H 5H 6H JH", "TH")[:2] + fanned("", "TH"))
        assert table.settle("4H 5H TH") is None
        table.show(fanned("4H 5H 6H JH", "TH"))
        table.offers("4H 5H 6H JH TH")
        assert table.press("blue+1") == (2, 15)

        table.show(fanned("4H 5H 6H JH", "TH"), arm=(200, -100, 760, 700))
        assert table.settle("TH") is None
        table.show(fanned("4H 5H 6H JH", "TH"))
        assert table.settle("4H 5H 6H JH TH") is None
        table.show(fanned("7S 8S 8D 9C", "TH", shift=10))
        table.offers("7S 8S 8D 9C TH")
        assert table.press("red+5") == (16, 15)
        table.show(fanned("2C 4C 8C QC", "TH"))
        table.offers("2C 4C 8C QC TH")
        assert table.press("red+1", "ok") == (16, 15)  # a flush of four, in the crib

        table.show(fanned("2C 4C 8C QC", shift=-15))
        assert table.settle("2C 4C 8C QC") is None
        table.show(fanned("2C 4C 8C QC", "TH", shift=-15))
        assert table.settle("2C 4C 8C QC TH") is None
        assert table.press("blue+2") == (16, 17)  # the next deal's play, beside the crib left lying

        table.pack = 1
        for hand, button, scores in (
            ("5C 5D JS KH", "red+2", (37, 17)),
            ("AD 2H 3S 9H", "blue+2", (37, 24)),
            ("4D 6C 6S 7D", "blue+5", (37, 38)),
        ):
            table.show(fanned(hand, "5S"))
            table.offers(f"{hand} 5S")
            assert table.press(button) == scores
        assert sim.log == ""


class Unreliable(Simulated):
    def __init__(self):
        self.cards, self.is_plugged_in, self.flowing, self.is_stuck = {}, True, threading.Event(), False
        self.flowing.set()

    def open(self):
        if not self.is_plugged_in:
            raise DeviceError("No USB camera is plugged in.")
        return self

    def frame(self):
        self.is_stuck = not self.flowing.is_set()
        self.flowing.wait()
        return picture_frame(tokens.draw(self.open().cards))


def test_a_camera_that_sticks_or_is_unplugged_holds_up_no_press_and_comes_back():
    camera, settings = (
        Unreliable(),
        quick_settings(timings=TimingSettings(merge_seconds=0.05, retry_seconds=0.05)),
    )
    camera.cards = tokens.places("7H 8H 8C 9D", "KS")
    with running(Devices(camera=camera.open), settings, load_reader=lambda: tokens.read) as daemon:
        eventually(lambda: daemon.stage.scene.seen)
        camera.flowing.clear()
        eventually(lambda: camera.is_stuck)
        assert daemon.ask("press red+1").game.scores["red"] == 12
        daemon.ask("press ok")
        camera.is_plugged_in = False
        camera.flowing.set()
        eventually(lambda: daemon.screen.picture and reads(daemon.screen.picture, "No camera"))
        assert daemon.ask("press blue+2").game.scores["blue"] == 2
        camera.is_plugged_in = True
        eventually(lambda: not daemon.stage.scene.faults and daemon.lookout.live_view())
        assert daemon.ask("press blue+2").game.scores["blue"] == 4  # the counted cards are still known
        camera.cards = tokens.places("2C 4C 6C JC", "KS")
        eventually(lambda: daemon.stage.scene.seen)
        camera.is_plugged_in = False
        eventually(lambda: not daemon.stage.scene.seen)
