"""The files of a well set-up Pi, under a scratch root, for tests to spoil one at a time."""

import os
import re

import msgspec

from pegboard.doctor import run_doctor
from pegboard.doctor.machine import Machine
from pegboard.settings.sections import Settings

PI_4 = "Raspberry Pi 4 Model B Rev 1.4"
CONFIG = """\
dtparam=i2c_arm=on,i2c_arm_baudrate=400000
dtparam=spi=on
[pi3]
core_freq=250
[pi02]
core_freq=250
[pi4]
core_freq=500
core_freq_min=500
[all]
"""
SOUND_CARDS = """\
 0 [vc4hdmi        ]: vc4-hdmi - vc4-hdmi
                      vc4-hdmi
 1 [UACDemoV10     ]: USB-Audio - UACDemoV1.0
                      Jieli Technology UACDemoV1.0 at usb-3f980000.usb-1, full speed
"""
DEVICES = ("dev/gpiochip0", "dev/i2c-1", "dev/spidev0.0", "dev/ttyACM0")
PAD = "/dev/serial/by-id/usb-MicroPython_Board-if00"
# Only root can give a file away, so every device has the one group that the tests' user can give it.
ANN, SERVICE, NO_DEVICES_GID = 64_001, 64_002, 64_003


class ScratchPi:
    def __init__(self, root, capsys):
        self.root = root
        self._capsys = capsys
        self.write("proc/device-tree/model", PI_4 + "\0")
        self.write("boot/firmware/config.txt", CONFIG)
        self.write("boot/firmware/cmdline.txt", "console=tty1 rootwait\n")
        self.write("sys/module/spidev/parameters/bufsiz", "4096\n")
        self.write("sys/bus/gpio/devices/gpiochip0/of_node/compatible", "brcm,bcm2711-gpio\0")
        self.write(
            "etc/passwd", f"ann:x:{ANN}:{NO_DEVICES_GID}::/:\npegboard:x:{SERVICE}:{NO_DEVICES_GID}::/:\n"
        )
        self.write("proc/asound/cards", SOUND_CARDS)
        self.write("run/systemd/timesync/synchronized", "")
        (root / "etc/localtime").symlink_to("../usr/share/zoneinfo/Europe/London")
        for device in DEVICES:
            self.write(device, "").chmod(0o660)
        (root / "sys/class/i2c-dev").mkdir(parents=True)
        (root / "dev/serial/by-id").mkdir(parents=True)
        os.symlink("../../ttyACM0", f"{root}{PAD}")  # noqa: PTH211
        self.gid = (root / DEVICES[0]).stat().st_gid
        self.uid, self.login_gids = ANN, {self.gid}
        self.enrol("gpio", "ann", "pegboard")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def remove(self, name):
        (self.root / name).unlink()

    def enrol(self, group, *members):
        self.write("etc/group", f"{group}:x:{self.gid}:{','.join(members)}\n")

    def doctor(self, interactive=False, state_dir=None, aim=False, **sections):
        settings = msgspec.convert({"voice": {"enabled": False}} | sections, Settings)
        machine = Machine(self.root, self.uid, frozenset(self.login_gids))
        status = run_doctor(settings, interactive, machine, state_dir, aim)
        return Report(status, self._capsys.readouterr().out)


class Report:
    def __init__(self, status, text):
        self.status = status
        self.text = text

    def findings(self, verdict):
        """Each as "part: text Mend: mend"."""
        found = re.findall(rf"(?m)^{verdict} +((?:USB |second )?\w+) +(.*(?:\n +Mend: .*)?)", self.text)
        return [f"{part}: {' '.join(text.split())}" for part, text in found]

    def only_fault(self):
        (fault,) = self.findings("FAULT")
        assert self.status == 1 and self.text.endswith("1 fault found.\n")
        return fault
