"""The installer's --settings and --camera, and what it does for Imager's Wi-Fi."""

import pytest

from pegboard.doctor.machine import Machine
from pegboard.doctor.system_checks import check_wifi
from pegboard.settings.file import load_settings

UUID = "8bf25856-ca0b-388e-823c-b898666ab9d2"
GENERATED = "run/NetworkManager/system-connections/netplan-wlan0-Zoe: home.nmconnection"
WIFI = "type=wifi\n\n[wifi-security]\npsk=fifteen\\\\two &$4\n"


def test_offered_settings_replace_only_the_example(pi):
    box = pi.write("../box.toml", '[names]\nred = "Ada"\n')
    pi.install()
    pi.install(f"--settings={box}")
    assert pi.settings.read_text() == box.read_text()
    pi.settings.write_text(ours := box.read_text() + 'blue = "Bo"\n')
    assert "is not used" in pi.install("--settings", box).stdout
    assert pi.settings.read_text() == ours


@pytest.mark.parametrize("options", ["--camera", "--settings x", "--camera pi --go-back", "a b"])
def test_a_slip_among_the_options_installs_nothing(pi, options):
    assert "Usage" in pi.install(*options.split(), status=2).stderr and pi.calls() == []


def test_a_camera_is_remembered_and_bad_settings_change_nothing(pi):
    def installed_for_a_camera():
        return [need for need in ("python3-picamera2", "[usb-camera]") if need in " ".join(pi.calls())]

    pi.run_helpers_for_real()
    pi.install("--camera", "pi")
    assert load_settings(pi.settings).camera.driver == "pi"
    assert installed_for_a_camera() == ["python3-picamera2"]
    pi.settings.write_text(pi.settings.read_text().replace('driver = "pi"', 'driver = "usb"'))
    pi.setup()
    assert installed_for_a_camera() == ["[usb-camera]"]
    pi.settings.write_text("[kamera]")
    before = pi.files()
    assert "Did you mean 'camera'" in pi.setup(status=1).stderr and pi.files() == before


@pytest.mark.parametrize("failing", ["install .*picamera2", "import picamera2"])
def test_a_camera_that_cannot_be_set_up_changes_nothing(pi, failing):
    before = pi.files()
    pi.fail_on(failing)
    pi.install("--camera", "pi", status=1)
    assert pi.files() == before


@pytest.fixture
def trixie(pi):
    pi.write("proc/device-tree/model", "Raspberry Pi Zero 2 W")
    pi.write("etc/NetworkManager/NetworkManager.conf", "")
    pi.write("etc/cloud/cloud.cfg.d/README", "")
    pi.plan = pi.write("etc/netplan/90-NM-1.yaml", "network: {}")
    pi.write(GENERATED, f"[connection]\nid=netplan-wlan0-home\n{WIFI}")
    pi.program("nmcli", f"echo '{UUID}:/{GENERATED}'; echo 1:/run/NetworkManager/system-connections/lo")
    return pi


def wifi_verdicts(pi):
    return [finding.verdict for finding in check_wifi(Machine(pi.root, 0, frozenset()))]


@pytest.mark.parametrize("line", ["", f"uuid={UUID}\n"])
def test_imagers_wifi_is_a_flushed_keyfile_before_netplan_loses_it(trixie, line):
    pi, keyfile = trixie, trixie.root / f"etc/NetworkManager/system-connections/{UUID}.nmconnection"
    pi.write(GENERATED, f"[connection]\nid=netplan-wlan0-home\n{line}{WIFI}")
    pi.program("sync", f"[ -e synced ] || ls '{keyfile}' '{pi.plan}' >synced")
    assert wifi_verdicts(pi) == ["FAULT"]
    pi.install()
    assert keyfile.read_text() == f"[connection]\nuuid={UUID}\nid=wlan0-home\n{WIFI}"
    assert keyfile.stat().st_mode & 0o777 == 0o600 and list(keyfile.parent.iterdir()) == [keyfile]
    assert len((pi.folder / "synced").read_text().splitlines()) == 2 and wifi_verdicts(pi) == ["ok"]
    assert [plan.read_text() for plan in pi.root.glob("var/backups/pegboard/netplan-*/*")] == ["network: {}"]
    assert b"disabled" in pi.files()["etc/cloud/cloud.cfg.d/99-pegboard.cfg"]
    pi.install("--uninstall")
    assert keyfile.exists()


def test_a_network_that_would_get_no_keyfile_stays_in_netplan(trixie):
    trixie.fail_on("^nmcli")
    assert "left as they are" in trixie.install().stdout and trixie.plan.exists()
    trixie.fail_on()
    trixie.write("run/systemd/network/10-netplan-eth0.network", "")
    trixie.install()
    assert trixie.plan.exists() and wifi_verdicts(trixie) == []
