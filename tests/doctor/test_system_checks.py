import time
from pathlib import Path

from pegboard.doctor.system_checks import HOTSPOT_PROFILE
from tests.drivers.test_mounts import CARD, OVERLAY_ROOT


def test_an_overlay_root_is_a_fault_for_the_services_games(pi):
    pi.write("etc/systemd/system/pegboard.service", "")
    pi.write("proc/self/mounts", OVERLAY_ROOT)
    fault = pi.doctor().only_fault()
    assert fault.startswith("games: /var/lib/pegboard is in memory") and "raspi-config" in fault
    pi.write("proc/self/mounts", CARD)
    assert pi.doctor().status == 0
    assert "/run/games is in memory" in pi.doctor(state_dir=Path("/run/games")).only_fault()


def test_the_zone_is_named_and_the_clock_is_trusted_only_if_something_has_set_it(pi):
    report = pi.doctor()
    assert "time zone is Europe/London" in report.text and "trusted: it is set by the network" in report.text
    pi.remove("run/systemd/timesync/synchronized")
    pi.write("sys/class/rtc/rtc0/since_epoch", "60")  # a Pi 5 with no battery
    report = pi.doctor()
    assert report.status == 0 and "clock is not trusted" in report.findings("note")[0]
    with (pi.root / "boot/firmware/config.txt").open("a") as config:
        config.write("dtoverlay=i2c-rtc,ds3231")
    assert "battery clock does not have the time" in pi.doctor().findings("note")[0]
    pi.write("sys/class/rtc/rtc0/since_epoch", str(int(time.time())))
    assert "clock: The clock is trusted: it is set by a battery clock." in pi.doctor().findings("ok")


def test_a_hotspot_must_be_named_set_up_and_let_phones_in(pi):
    named, phones = {"hotspot": {"name": "Club", "password": "fifteen2"}}, {"web": {"phones": True}}
    assert "not set up" in pi.doctor(**named, **phones).findings("note")[0]
    pi.write(HOTSPOT_PROFILE.lstrip("/"), "")
    assert "do not name it" in pi.doctor(**phones).findings("note")[0]
    assert "shut out" in pi.doctor(**named).findings("note")[0]
    assert 'hotspot: The Pi is set up to offer "Club".' in pi.doctor(**named, **phones).findings("ok")
