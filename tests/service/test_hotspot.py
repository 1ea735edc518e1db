"""install.sh --hotspot. The machine test has a real NetworkManager, and a phone that joins."""

import pytest

from pegboard.doctor.machine import Machine
from pegboard.doctor.system_checks import HOTSPOT_PROFILE, check_hotspot
from pegboard.settings.file import load_settings
from pegboard.settings.sections import HotspotSettings
from systemd.edit_settings import edit_hotspot
from tests.service.scratch import CLONE

EXAMPLE = (CLONE / "pegboard/settings.example.toml").read_text(encoding="utf-8")


@pytest.fixture
def pi(pi):
    pi.run_helpers_for_real()
    pi.program("nmcli", 'shift 3; printf "%s\\n" "$@"')
    pi.profile = pi.root / HOTSPOT_PROFILE.lstrip("/")
    return pi


def asked_of_network_manager(pi):
    words = pi.profile.read_text().splitlines()
    return dict(zip(words[::2], words[1::2], strict=True))


def verdict(pi):
    return check_hotspot(load_settings(pi.settings), Machine(pi.root, 0, frozenset())).verdict


def test_one_option_sets_up_a_hotspot_that_the_settings_know(pi):
    result = pi.install("--hotspot")
    settings, asked = load_settings(pi.settings), asked_of_network_manager(pi)
    assert settings.hotspot == HotspotSettings(asked["wifi.ssid"], asked["wifi-sec.psk"])
    assert settings.web.phones and settings.hotspot.password in result.stdout and verdict(pi) == "ok"
    assert [asked[f"wifi-sec.{key}"] for key in ("pmf", "proto", "pairwise")] == ["1", "rsn", "ccmp"]
    assert asked["wifi.channel"] == "6"
    assert pi.profile.stat().st_mode & 0o777 == 0o600
    assert "sudo reboot" in result.stdout and "do_wifi_country" in result.stderr

    pi.install()
    assert asked_of_network_manager(pi) == asked and load_settings(pi.settings) == settings
    pi.install("--uninstall")
    assert not pi.profile.exists() and verdict(pi) == "note"


def test_with_no_network_it_is_renamed_refused_and_turned_off(pi):
    assert "is not installed" in pi.install("--hotspot-only", status=1).stderr
    pi.install()
    pi.reboot()
    pi.fail_on("^apt-get", "^pip")
    name, password = 'Zoë\'s $(club); "*"', " fifteen\\two "
    pi.settings.write_text(f"[hotspot]\nname = '''{name}'''\npassword = '{password}'", encoding="utf-8")
    assert verdict(pi) == "note"
    assert "sudo reboot" in pi.install("--hotspot-only").stdout
    asked = asked_of_network_manager(pi)
    assert (asked["wifi.ssid"], asked["wifi-sec.psk"]) == (name, password)

    good = pi.settings.read_bytes()
    pi.settings.write_text("[hotspot]\npassword = 'short'")
    before = pi.files()
    assert "hotspot.password" in pi.install("--hotspot-only", status=1).stderr
    assert pi.files() == before and pi.install("--dry-run", "--no-hotspot") and pi.files() == before

    pi.settings.write_bytes(good)
    assert "sudo reboot" in pi.install("--no-hotspot").stdout
    assert not pi.profile.exists() and verdict(pi) == "off"
    assert load_settings(pi.settings).hotspot == HotspotSettings("", password)


def test_what_cannot_work_changes_nothing(pi):
    (pi.root / "usr/bin/nmcli").unlink()
    before = pi.files()
    assert "needs NetworkManager" in pi.install("--hotspot", status=1).stderr
    assert "cannot go with" in pi.install("--hotspot", "--uninstall", status=2).stderr
    assert "pegboard-hotspot" in pi.install("--dry-run", "--hotspot").stdout
    assert pi.files() == before


@pytest.mark.parametrize(
    "data",
    [
        EXAMPLE.replace('red = ""', 'red = "Zoë"').encode(),
        '# Ours\r\n[names]\r\nred = "Zoë"'.encode("utf-16"),
        'web.port = 9000  # Ours\nnames.red = "Zoë"\nweb.host = ""'.encode(),
        'web = {phones = false}  # Ours\nnames = {red = "Zoë"}\n'.encode(),
    ],
    ids=["example", "UTF-16", "dotted", "inline"],
)
def test_the_edit_keeps_comments_settings_and_a_password_once_made(tmp_path, data):
    file = tmp_path / "settings.toml"
    file.write_bytes(data)
    file.chmod(0o640)
    name, password = edit_hotspot(file, on=True)
    edit_hotspot(file, on=False)
    assert edit_hotspot(file, on=True) == (name, password)
    settings, text = load_settings(file), file.read_text(encoding="utf-8")
    assert (settings.hotspot, settings.web.phones) == (HotspotSettings(name, password), True)
    assert settings.names.red == "Zoë" and text.count("#") == data.count(b"#")
    assert file.stat().st_mode & 0o777 == 0o640
    file.write_bytes(data)
    assert edit_hotspot(file, on=True)[1] != password
