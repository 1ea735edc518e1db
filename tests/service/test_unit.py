import json
import re
import shutil
import subprocess

import pytest

from tests.programs import need
from tests.service.scratch import SYSTEMD

UNIT = SYSTEMD / "pegboard.service"


def values(key):
    return " ".join(re.findall(rf"^{key}=(.*)$", UNIT.read_text(), re.MULTILINE)).split()


def analyze(*arguments):
    return subprocess.run([need("systemd-analyze"), *arguments], capture_output=True, text=True)


def test_the_installed_unit_verifies_and_a_misspelt_one_would_not(pi):
    need("systemd-analyze")
    pi.install()
    # Inside the root, the link's absolute target would lead nowhere.
    program = pi.command.resolve()
    pi.command.unlink()
    shutil.copy(program, pi.command)
    verify = ("verify", f"--root={pi.root}", "--recursive-errors=no", "--man=no", "pegboard.service")

    result = analyze(*verify)
    assert (result.returncode, result.stdout + result.stderr) == (0, "")

    pi.write("etc/systemd/system/pegboard.service", UNIT.read_text().replace("WatchdogSec", "WatchdogSecs"))
    assert analyze(*verify).returncode != 0


def test_the_exposure_is_at_most_three():
    result = analyze("security", "--offline=true", UNIT)
    assert float(re.search(r"Overall exposure level for \S+ ([\d.]+)", result.stdout)[1]) <= 3.0


def test_the_sandbox_leaves_the_hardware_and_the_network_reachable():
    for device in (
        "gpiochip",
        "spi",
        "i2c",
        "ttyACM",
        "ttyUSB",
        "alsa",
        "input",
        "video4linux",
        "media",
        "dma_heap",
    ):
        assert f"char-{device}" in values("DeviceAllow")
    assert {"AF_UNIX", "AF_INET", "AF_NETLINK"} <= set(values("RestrictAddressFamilies"))
    for hiding in ("PrivateDevices", "PrivateNetwork", "PrivateUsers", "ProcSubset", "SupplementaryGroups"):
        assert not values(hiding)


def test_the_daemon_writes_only_where_systemd_lets_it():
    command = values("ExecStart")
    assert command[command.index("--state-dir") + 1] == "/var/lib/" + values("StateDirectory")[0]
    assert values("WorkingDirectory") == ["/run/" + values("RuntimeDirectory")[0]]


@pytest.mark.parametrize(
    ("user", "action", "granted"),
    [
        (values("User")[0], "org.freedesktop.login1.power-off", True),
        (values("User")[0], "org.freedesktop.login1.power-off-multiple-sessions", True),
        (values("User")[0], "org.freedesktop.systemd1.manage-units", False),
        ("nobody", "org.freedesktop.login1.power-off", False),
    ],
)
def test_polkit_lets_the_service_power_off_and_nothing_else(tmp_path, user, action, granted):
    script = tmp_path / "ask.js"
    script.write_text(
        'var rule, polkit = {Result: {YES: "yes"}, addRule: function (added) { rule = added; }};\n'
        + (SYSTEMD / "polkit.rules").read_text()
        + f"console.log(rule({json.dumps({'id': action})}, {json.dumps({'user': user})}) || 'no opinion');"
    )
    # Duktape is the engine that polkit itself uses.
    answer = subprocess.check_output([need("duk", "node"), script], text=True)
    assert answer.strip() == ("yes" if granted else "no opinion")
