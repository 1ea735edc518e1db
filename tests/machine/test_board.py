"""The installed service, at its pins and buses."""

from contextlib import suppress

import pytest

from tests.machine.pi import PINS, eventually
from tests.machine.qemu import PowerLost

BUZZER = 12
TWO_SCREENS = """
[screen]
driver = "ssd1309"
reset_pin = 25
[second_screen]
driver = "ssd1309"
address = 0x3D
reset_pin = 25
rotate = 180
"""
TMPFS = "mount -t tmpfs tmpfs /var/lib/pegboard"
# As raspi-config's overlay file system lays the whole root.
OVERLAY = """mkdir -p /media/root-rw; mount -t tmpfs tmpfs-root /media/root-rw
cd /media/root-rw; mkdir up work
layers=lowerdir=/var/lib/pegboard,upperdir=$PWD/up,workdir=$PWD/work
mount -t overlay -o $layers overlayroot /var/lib/pegboard"""


def test_after_the_reboot_the_service_runs_unprivileged_and_the_doctor_is_content(pi):
    assert pi.shell(f"ps -o user= {pi.service('MainPID')}") == "pegboard"
    assert pi.shell("command -v cc gcc || true") == ""
    report = pi.doctor()
    assert "No faults found" in report and "SPI's buffer of 32768" in report, report
    pi.await_board(red=0, blue=0)
    assert "No " not in pi.log()


def test_a_game_through_the_pins_ends_in_a_skunk(pi):
    pi.configure("[buttons]\ndebounce_ms = 100")  # a busy host can stretch a bounce past the usual 15
    pi.await_buttons()
    pictures = {pi.await_board(red=0, blue=0).tobytes()}
    for deal in range(1, 8):
        pi.press("red+5", "red+5", "red+5", "red+2", "blue+2", "undo", bouncing=True)
        pi.press("blue+5", "blue+5", "blue+1", bouncing=True)
        pictures.add(pi.await_board(red=17 * deal, blue=11 * deal).tobytes())
    pulses = pi.buses.pulses(BUZZER)
    pi.press("red+2")
    pi.await_scores(red=121, blue=77)
    assert (pi.state()["winner"], pi.state()["skunks"]) == ("red", {"blue": "skunk"})
    pi.await_lights(blue=77)
    pictures.add(pi.await_screen().tobytes())
    assert len(pictures) == 9
    eventually(lambda: pi.buses.pulses(BUZZER) > pulses, "the buzzer")


def test_a_screen_that_is_replugged_shows_what_happened_meanwhile(pi):
    pi.await_screen()
    pi.set_screen(0x3C, "unplugged")
    pi.await_log("No screen answers at 0x3c")
    pi.buses.oled().lose_power()
    pi.press("blue+5")
    pi.await_scores(red=0, blue=5)
    assert pi.buses.oled().is_dark()
    pi.set_screen(0x3C, "answering")
    pi.await_log("Working again: screen")
    pi.await_board(red=0, blue=5)


def test_two_screens_share_a_reset_and_neither_stops_the_other(pi):
    def await_both():
        pi.await_screen(0x3C)
        return pi.await_screen(0x3D, rotate=180).tobytes()

    pi.shell("systemctl stop pegboard")
    pi.buses.fit_screens("ssd1309", reset_pin=25)
    try:
        pi.configure(TWO_SCREENS)
        pi.await_buttons()
        at_the_start = await_both()
        report = pi.doctor()
        assert "No faults found" in report and "answers at 0x3c" in report and "answers at 0x3d" in report

        pi.set_screen(0x3D, "unplugged")
        pi.await_log("No second screen: No screen answers at 0x3d")
        pi.buses.oled(0x3D).lose_power()
        pi.press("blue+5")
        pi.await_board(red=0, blue=5)
        pi.set_screen(0x3D, "answering")
        pi.await_log("Working again: second screen")
        assert await_both() != at_the_start and "No screen:" not in pi.log()

        pi.set_screen(0x3D, "mute")
        pi.await_log("No second screen", times=2)
        pi.configure(f"{TWO_SCREENS}acknowledges = false")
        pi.command("peg red 12")
        await_both()
        assert "No " not in pi.log()
    finally:
        pi.set_screen(0x3D, "answering")
        pi.buses.fit_screens("ssd1306")


@pytest.mark.parametrize("memory", [TMPFS, OVERLAY], ids=["tmpfs", "overlay"])
def test_a_state_folder_in_memory_is_reported(pi, memory):
    complaint = "/var/lib/pegboard is in memory"
    pi.shell(f"systemctl stop pegboard; {memory}; systemctl start pegboard")
    try:
        pi.await_log(f"No lasting storage: {complaint}")
        eventually(pi.state, "the page")
        pi.command("new")
        warned = pi.await_screen().tobytes()
        report = pi.doctor()
        assert complaint in report and "1 fault found" in report, report
    finally:
        pi.shell("systemctl stop pegboard; umount /var/lib/pegboard; systemctl start pegboard")
    eventually(pi.state, "the page")
    pi.command("new")
    assert pi.await_screen().tobytes() != warned and complaint not in pi.log()


def test_a_pin_that_another_program_holds_costs_only_its_own_button(pi):
    claim = f"lgpio.gpio_claim_input(lgpio.gpiochip_open(0), {PINS['red+2']})"
    hold = f"import lgpio, signal; {claim}; signal.pause()"
    pi.shell(f"systemctl stop pegboard; systemd-run --unit holder python3 -c '{hold}'")
    eventually(lambda: "|lg" in pi.shell("cat /sys/kernel/debug/gpio"), "the other program")
    pi.shell("systemctl start pegboard")
    pi.await_log(f"red+2 on GPIO {PINS['red+2']}")
    pi.await_buttons(len(PINS) - 1)
    pi.press("red+2", "blue+5")
    pi.await_scores(red=0, blue=5)
    pi.shell("systemctl stop holder")
    pi.await_log("Working again: buttons")
    pi.press("red+2")
    pi.await_board(red=2, blue=5)


def test_the_voice_uses_the_sound_card_that_the_settings_name(pi):
    def has_spoken(speaker):
        return any(pi.qemu.speakers[speaker].read_bytes()[heard_before[speaker] :])

    pi.configure('[voice]\ncard = "Audio"')
    # Earlier games in this boot were called on the built-in speaker. A WAV file's header takes 44 bytes.
    heard_before = {"built in": max(44, pi.qemu.speakers["built in"].stat().st_size), "USB": 44}
    pi.command("count 2 2 4 6 K")
    pi.await_log("No voice: espeak-ng cannot play on Audio")
    pi.plug_in("usb-audio", audiodev="usb")
    eventually(lambda: "Audio (QEMU USB Audio)" in pi.doctor(), "the doctor to list the speaker")
    pi.command("count 2 2 4 6 K")
    pi.await_log("Working again: voice")
    assert has_spoken("USB") and not has_spoken("built in")


def test_the_watchdog_restarts_a_frozen_board_with_its_game(pi):
    pi.press("red+5")
    pi.await_scores(red=5, blue=0)
    pi.command("peg blue 3")
    fed = pi.service("WatchdogTimestampMonotonic")
    eventually(lambda: pi.service("WatchdogTimestampMonotonic") != fed, "the watchdog to be fed")
    assert pi.service("NRestarts") == "0"
    pi.shell(f"kill -STOP {pi.service('MainPID')}")
    eventually(lambda: (pi.service("NRestarts"), pi.service("ActiveState")) == ("1", "active"), "a restart")
    assert "Watchdog timeout" in pi.shell("journalctl -u pegboard")
    pi.await_buttons()
    pi.press("red+1")
    pi.await_board(red=6, blue=3)


def test_the_menu_shuts_down_and_leaves_the_board_dark_unless_a_program_holds_that_off(pi):
    def choose_shut_down():
        for key in ("menu", "5", "9", "ok"):
            pi.command(f"press {key}")

    before = pi.command("peg red 9")
    pi.shell("systemd-run --unit backup systemd-inhibit --who=Backup --why=copying sleep infinity")
    eventually(lambda: "Backup" in pi.shell("systemd-inhibit --list"), "the inhibitor")
    choose_shut_down()
    pi.await_log("Cannot shut down: Backup (copying)")
    assert "installer" not in pi.log()

    pi.shell("systemctl stop backup")
    pi.await_board(red=9, blue=0)
    for key in ("menu", "5", "9"):
        pi.command(f"press {key}")
    with suppress(PowerLost):
        pi.press("menu")
    pi.qemu.await_power_off()
    assert pi.buses.leds() == [(0, 0, 0)] * 242 and pi.buses.oled().is_dark()
    pi.power_on()
    assert eventually(pi.state, "the page") == before
