"""A guest as its owner meets it: a shell, the HTTP routes, buttons, keypads, a screen and lights."""

import io
import json
import re
import shlex
import time
from base64 import b64decode

from PIL import Image

from tests.drivers.test_gpio import WIRING
from tests.machine.buses import Buses
from tests.machine.card import Card
from tests.machine.image import run
from tests.machine.qemu import INSTALL_PATIENCE, PATIENCE, Qemu

PINS = {name: pin for pin, name in WIRING.items()}
SETTINGS = "/etc/pegboard/settings.toml"


def eventually(condition, what):
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, f"waited in vain for {what}"
        time.sleep(0.2)
    return result


class Pi:
    def __init__(self, image, parcel, folder, copy_of=None):
        self._image, self._parcel = image, parcel
        self.card = Card(folder / "card.img")
        run("cp", "--sparse=always", (copy_of or image) / "card.img", self.card.path)
        self._kernel_arguments = (copy_of / "cmdline.txt").read_text() if copy_of else ""
        self.qemu = None
        self.token = None  # for a board that lets phones in

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.qemu:
            self.qemu.cut_power()
        self.card.path.unlink()

    # Power

    @property
    def is_on(self):
        return bool(self.qemu) and self.qemu.is_on

    def power_on(self):
        """A Pi that is on has its plug pulled first."""
        if self.qemu:
            self.qemu.cut_power()
        self.qemu = Qemu(self._image, self.card, self._parcel, self._kernel_arguments)
        self.qemu.await_boot()
        self.buses = Buses(self.qemu.traffic)

    def halt(self):
        self._kernel_arguments = self.shell("cat /boot/firmware/cmdline.txt")  # as a Pi's firmware would
        self.shell("systemd-run --on-active=1 --timer-property=AccuracySec=1ms systemctl poweroff")
        self.qemu.await_power_off()

    def save_card(self, folder):
        run("cp", "--sparse=always", self.card.path, folder / "card.img")
        (folder / "cmdline.txt").write_text(self._kernel_arguments)

    # The shell

    def shell(self, script, patience=PATIENCE):
        status, output, errors = self.qemu.agent("shell", patience, script=script)
        assert status == 0, f"`{script}` exited with {status}:\n{output}{errors}"
        return output.strip()

    def unpack_parcel(self):
        self.shell("cd /home/pi; rm -rf current wheels; tar -xf /dev/vdb")

    def install(self, clone, option=""):
        return self.at_length(f"bash {clone}/systemd/install.sh {option}")

    def at_length(self, script):
        """Run something slow, in the owner's folder."""
        began = time.monotonic()
        output = self.shell(f"cd /home/pi; {script}", INSTALL_PATIENCE)
        print(f"`{script}` took {time.monotonic() - began:.0f} s:\n{output}")
        return output

    def doctor(self):
        return self.shell(f"runuser -u pi -- pegboard doctor --config {SETTINGS} || [[ $? == 1 ]]")

    def configure(self, settings):
        self.shell(f"echo {shlex.quote(settings)} >{SETTINGS}; systemctl restart pegboard")
        eventually(self.state, "the page")

    def service(self, property_name):
        return self.shell(f"systemctl show --value -p {property_name} pegboard")

    def log(self):
        """What the service has said since it last started."""
        return self.shell(f"journalctl -o cat _SYSTEMD_INVOCATION_ID={self.service('InvocationID')}")

    def await_log(self, words, times=1):
        eventually(lambda: self.log().count(words) >= times, f"{words!r} in the log")

    def open_files(self):
        return self.shell(f"readlink /proc/{self.service('MainPID')}/fd/* || true")

    # HTTP

    def get(self, path, body=None):
        response = self.qemu.agent("http", path=f"{path}?t={self.token}" if self.token else path, body=body)
        return response and b64decode(response)

    def learn_token(self):
        """From the address that the service prints as it starts."""
        self.token = eventually(lambda: re.search(r"\?t=(\S+)", self.log()), "the page's address")[1]
        eventually(self.state, "the page")

    def state(self):
        """None while the board is not serving."""
        return json.loads(self.get("/api/state") or "null")

    def command(self, line):
        reply = json.loads(self.get("/api/command", line))
        assert reply["ok"] and reply["state"]["saved"], reply
        return reply["state"]

    # At the table

    def await_buttons(self, count=None):
        watched = "grep -c IRQ /sys/kernel/debug/gpio || true"
        eventually(lambda: int(self.shell(watched)) == (count or len(PINS)), "the buttons")
        eventually(self.state, "the page")

    def press(self, *buttons, bouncing=False):
        for button in buttons:
            self.qemu.agent("press", pin=PINS[button], bouncing=bouncing)

    def await_scores(self, **scores):
        try:
            eventually(lambda: self.state()["scores"] == scores, "the scores")
        finally:
            assert self.state()["scores"] == scores  # so that a failure shows both

    def await_screen(self, address=0x3C, rotate=0):
        """Until the OLED shows what the page does, which is returned."""

        def shown():
            picture = self.buses.oled(address).picture().rotate(rotate)
            due = Image.open(io.BytesIO(self.get("/api/screen.png"))).convert("1")
            return picture.getbbox() and picture.tobytes() == due.tobytes() and picture

        return eventually(shown, "the screen")

    def await_lights(self, **pegs):
        """Until the strip shows what the page does, with each lane brightest at its peg."""

        def shown():
            leds, due = self.buses.leds(), json.loads(self.get("/api/lights"))
            lanes = {"red": leds[:121], "blue": leds[121:]}
            return leds == [tuple(led) for led in due["red"] + due["blue"]] and all(
                lanes[colour].index(max(lanes[colour], key=max)) + 1 == hole for colour, hole in pegs.items()
            )

        eventually(shown, f"the lights, with pegs at {pegs}")

    def await_board(self, **scores):
        self.await_scores(**scores)
        self.await_lights(**{colour: score for colour, score in scores.items() if score})
        return self.await_screen()

    def set_screen(self, address, condition):
        number = ("unplugged", "answering", "mute").index(condition)
        self.shell(f"echo {number} >/sys/kernel/debug/fakepi/{address:x}")

    # USB

    def plug_in(self, device, **options):
        self.qemu.monitor("device_add", driver=device, id=device, **options)

    def unplug(self, device):
        self.qemu.monitor("device_del", id=device)
