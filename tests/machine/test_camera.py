"""A camera is added to an installed board. The kernel's vivid stands in for it, and shows colour bars."""

import json

from tests.machine.pi import eventually
from tests.machine.test_phones import SCREEN_ONLY

SCENE = "current/pegboard/web/static/scene-hand.jpg"
READ = {"cards": ["7H", "8S", "8D", "9C", "KS"], "starter": "KS", "sure": True}
PLUG_IN = """modprobe vivid node_types=0x1 num_inputs=1 input_types=0; udevadm settle
mkdir -p /dev/v4l/by-id; ln -s ../../video0 /dev/v4l/by-id/usb-Webcam-video-index0"""


def test_the_service_opens_a_camera_that_the_installer_has_set_up(new_pi, installed):
    with new_pi(installed) as pi:
        pi.power_on()
        pi.configure(SCREEN_ONLY)
        pi.shell("usermod -aG video pi")  # as Raspberry Pi OS has its first user
        # On the system's own NumPy, as with a camera on a ribbon.
        assert pi.shell("find /opt/pegboard -maxdepth 5 -name numpy") == ""
        assert json.loads(pi.at_length(f"pegboard see --json {SCENE}")).items() >= READ.items()

        pi.at_length("pegboard update current --camera usb")
        pi.await_log("No camera: No USB camera is plugged in")
        assert "No USB camera is plugged in" in pi.doctor()
        pi.shell(PLUG_IN)
        pi.await_log("Working again: camera")
        eventually(lambda: json.loads(pi.get("/api/camera/view"))["ok"], "the live view")
        assert "No faults found" in pi.doctor()

        pi.shell("systemctl stop pegboard")
        aim = "pegboard doctor --config /etc/pegboard/settings.toml --aim"
        enter = "echo; for _ in {1..200}; do grep -q 'mat is not' /run/said && break; sleep 1; done; echo"
        pi.at_length(f"! ({enter}) | runuser -u pi -- {aim} >/run/said")
        said = pi.shell("cat /run/said")
        assert "It is not aimed at the mat" in said and "Mend: The mat is not in view" in said, said
