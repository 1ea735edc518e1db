import re
import sys
import tomllib

import pytest

from pegboard.doctor import run_doctor
from pegboard.drivers.interfaces import DeviceError
from pegboard.drivers.oled import OledScreen
from pegboard.drivers.pi import pi_model
from pegboard.settings.sections import ScreenSettings, Settings, UsbKeypadSettings, VoiceSettings
from tests.doctor.scratch_pi import CONFIG, PAD
from tests.drivers.usb_pads import KEYBOARD
from tests.drivers.wires import OledChip

BOOT_CONFIG = "boot/firmware/config.txt"
BUSES_ON = CONFIG.partition("[")[0]
PI_3, ZERO_2, PI_4 = "3 Model B Plus Rev 1.3", "Zero 2 W Rev 1.0", "4 Model B Rev 1.4"
NO_GPIO = {"buttons": {"enabled": False}, "buzzer": {"enabled": False}}
NO_BUZZER = {"buzzer": {"enabled": False}}


@pytest.mark.parametrize("model", [PI_3, ZERO_2, PI_4, "400 Rev 1.0", "5 Model B Rev 1.0", "500 Rev 1.0"])
def test_a_well_set_up_pi_has_no_fault(pi, i2c, model):
    pi.write("proc/device-tree/model", f"Raspberry Pi {model}\0")
    report = pi.doctor(keypad={"port": PAD})
    assert (report.status, report.findings("FAULT"), report.findings("note")) == (0, [], [])
    assert f"board: Raspberry Pi {model}" in report.findings("ok")
    assert f"keypad: {PAD} is open to ann and pegboard." in report.findings("ok")
    assert (i2c.handles, i2c.chip.data_bytes) == (0, 0)


def test_a_machine_that_is_no_pi_says_so_for_each_part(pi):
    pi.remove("proc/device-tree/model")
    report = pi.doctor()
    faults = report.findings("FAULT")
    assert report.status == 1
    assert [fault.split(":")[0] for fault in faults] == ["board", "buttons", "buzzer", "screen", "track"]
    assert all("no Raspberry Pi" in fault for fault in faults)
    assert "pegboard sim" in faults[0]


@pytest.mark.skipif(bool(pi_model()), reason="this is a Pi")
def test_by_default_it_examines_this_machine(capsys):
    nothing_of_a_laptops = Settings(
        usb_keypad=UsbKeypadSettings(enabled=False), voice=VoiceSettings(enabled=False)
    )
    assert run_doctor(nothing_of_a_laptops, interactive=True) == 1
    output = capsys.readouterr().out
    assert "This is no Raspberry Pi" in output and "no part to try" in output


def test_parts_that_are_left_out_are_no_fault(pi):
    for device in ("dev/gpiochip0", "dev/i2c-1", "dev/spidev0.0"):
        pi.remove(device)
    report = pi.doctor(screen={"driver": "none"}, track={"driver": "none"}, **NO_GPIO)
    assert (report.status, len(report.findings("off"))) == (0, 9)


@pytest.mark.parametrize(
    ("library", "mend"), [("lgpio", "apt install python3-lgpio"), ("gpiozero", "pip install '.[pi]'")]
)
def test_a_missing_gpio_library(pi, monkeypatch, library, mend):
    monkeypatch.setitem(sys.modules, library, None)
    assert mend in pi.doctor(**NO_BUZZER).only_fault()


def test_a_missing_screen_library(pi, monkeypatch):
    monkeypatch.setitem(sys.modules, "pegboard.drivers.oled", None)
    assert "pip install '.[pi]'" in pi.doctor().only_fault()


def test_a_wrong_or_missing_gpio_chip(pi):
    assert 'Set gpio.chip = "auto"' in pi.doctor(gpio={"chip": 4}, **NO_BUZZER).only_fault()
    (pi.root / "dev/gpiochip4").symlink_to("gpiochip0")  # as on a Pi 5
    assert pi.doctor(gpio={"chip": 4}).status == 0
    pi.remove("dev/gpiochip0")
    assert "There is no /dev/gpiochip0" in pi.doctor(**NO_BUZZER).only_fault()


@pytest.mark.parametrize(
    ("device", "config", "mend"),
    [
        ("spidev0.0", CONFIG.replace("dtparam=spi", "#dtparam=spi"), "Add dtparam=spi=on under [all]"),
        ("spidev0.0", CONFIG + "dtparam=spi=off\n", "Add dtparam=spi=on under [all]"),
        ("spidev0.0", CONFIG, "Mend: Reboot"),
        ("i2c-1", CONFIG.replace("i2c_arm=on,", ""), "raspi-config nonint do_i2c 0"),
        ("i2c-1", CONFIG.replace("i2c_arm=on,", "i2c,"), "Mend: Reboot"),
    ],
)
def test_a_bus_that_is_off(pi, device, config, mend):
    pi.remove(f"dev/{device}")
    pi.write(BOOT_CONFIG, config)
    fault = pi.doctor().only_fault()
    assert f"There is no /dev/{device}" in fault and mend in fault


def test_i2c_without_its_module(pi):
    pi.remove("dev/i2c-1")
    (pi.root / "sys/class/i2c-dev").rmdir()
    assert "echo i2c-dev | sudo tee /etc/modules-load.d/" in pi.doctor().only_fault()


def test_a_bus_that_the_settings_misname(pi):
    assert "Set screen.bus = 1" in pi.doctor(screen={"bus": 7}).only_fault()
    assert 'track.device = "/dev/spidev0.0"' in pi.doctor(track={"device": "/dev/spi"}).only_fault()


def test_a_screen_that_is_unplugged_or_at_the_other_address(pi, i2c):
    i2c.chip = OledChip(address=0x3D)
    assert "Set screen.address = 0x3d" in pi.doctor().only_fault()
    i2c.unplug()
    assert "SDA to pin 3, SCL to pin 5" in pi.doctor().only_fault()


def test_slow_i2c_is_only_a_note(pi):
    pi.write(BOOT_CONFIG, CONFIG.replace(",i2c_arm_baudrate=400000", ""))
    report = pi.doctor()
    (note,) = report.findings("note")
    assert report.status == 0 and "100 kHz" in note and "dtparam=i2c_arm_baudrate=400000" in note


def test_three_lanes_need_a_larger_buffer_and_then_a_reboot(pi):
    fault = pi.doctor(track={"lanes": 3}).only_fault()
    assert "4596 bytes does not fit SPI's buffer of 4096" in fault and "spidev.bufsiz=32768" in fault
    pi.write("boot/firmware/cmdline.txt", "rootwait\nspidev.bufsiz=32768\n")  # a second line is ignored
    assert "the one line" in pi.doctor(track={"lanes": 3}).only_fault()
    pi.write("boot/firmware/cmdline.txt", "rootwait spidev.bufsiz=32768\n")
    assert "Mend: Reboot" in pi.doctor(track={"lanes": 3}).only_fault()
    pi.write("sys/module/spidev/parameters/bufsiz", "32768\n")
    assert pi.doctor(track={"lanes": 3}).status == 0


@pytest.mark.parametrize(
    ("model", "config", "lines"),
    [
        (PI_3, "", ["core_freq=250"]),
        (PI_3, "core_freq_min=200", ["core_freq=250", "core_freq_min=250"]),
        (ZERO_2, "[pi3]\ncore_freq=250", ["core_freq=250"]),
        (PI_4, "core_freq=500", ["core_freq=500", "core_freq_min=500"]),
        (PI_4, "[cm4]\ncore_freq_min=500", ["core_freq=500", "core_freq_min=500"]),
        (PI_4, "[none]\n[pi4]\ncore_freq_min=500", ["core_freq=500", "core_freq_min=500"]),
    ],
)
def test_a_core_clock_that_moves_is_mended_by_the_lines_printed(pi, model, config, lines):
    pi.write("proc/device-tree/model", f"Raspberry Pi {model}\0")
    pi.write(BOOT_CONFIG, BUSES_ON + config)
    assert re.findall(r"core_freq\w*=\d+", pi.doctor().only_fault()) == lines
    pi.write(BOOT_CONFIG, "\n".join([BUSES_ON, config, "[all]", *lines]))
    assert pi.doctor().status == 0


@pytest.mark.parametrize(
    ("model", "config"),
    [
        (PI_3, "core_freq=400\ncore_freq_min=400"),
        (PI_4, "force_turbo=1"),
        (PI_4, "include clocks.txt"),
        ("Compute Module 4 Rev 1.0", "[cm4]\ncore_freq_min=500  # for the lights"),
        ("5 Model B Rev 1.0", ""),
    ],
)
def test_other_ways_to_a_steady_clock_pass(pi, model, config):
    pi.write("proc/device-tree/model", f"Raspberry Pi {model}\0")
    pi.write("boot/firmware/clocks.txt", "core_freq_min=500\ninclude config.txt\n")
    pi.write(BOOT_CONFIG, BUSES_ON + config)
    assert pi.doctor().status == 0


def test_the_clock_of_an_unknown_model_is_not_guessed(pi):
    pi.write("proc/device-tree/model", "Raspberry Pi 9 Model B Rev 1.0\0")
    (note,) = pi.doctor().findings("note")
    assert "SPI clock is unknown" in note


def only_spi(pi):
    return pi.doctor(screen={"driver": "none"}, **NO_GPIO)


def test_a_user_outside_the_group_joins_it_and_logs_in_again(pi):
    pi.login_gids = set()
    pi.enrol("spi", "pegboard")
    assert "`sudo usermod -aG spi ann`, then log out" in only_spi(pi).only_fault()
    pi.enrol("spi", "pegboard", "ann")
    assert "Mend: Log out and in again" in only_spi(pi).only_fault()


def test_every_device_is_checked_for_access(pi):
    pi.login_gids = set()
    faults = pi.doctor(keypad={"port": PAD}).findings("FAULT")
    devices = [re.search(r"to use (\S+)\. ", fault)[1] for fault in faults]
    assert devices == ["/dev/gpiochip0", "/dev/gpiochip0", "/dev/i2c-1", "/dev/spidev0.0", PAD]


def test_the_services_user_is_checked_even_under_sudo(pi):
    pi.uid = 0
    pi.enrol("spi", "ann")
    assert "`sudo usermod -aG spi pegboard`, then `sudo systemctl restart" in only_spi(pi).only_fault()


def test_a_device_closed_to_every_group_needs_a_udev_rule(pi):
    (pi.root / "dev/spidev0.0").chmod(0o600)
    assert 'KERNEL=="spidev0.0", GROUP="spi", MODE="0660"' in pi.doctor().only_fault()


def test_a_missing_port_names_those_that_are_there(pi):
    assert f'Set keypad.port = "{PAD}"' in pi.doctor(keypad={"port": "/dev/ttyUSB7"}).only_fault()
    assert f'Set track.port = "{PAD}"' in pi.doctor(track={"driver": "adalight"}).only_fault()
    pi.remove(PAD.lstrip("/"))
    assert "Plug it in" in pi.doctor(keypad={"port": "COM99"}).only_fault()


def test_a_numbered_port_is_offered_its_stable_name(pi):
    report = pi.doctor(keypad={"port": "/dev/ttyACM0"})
    (note,) = report.findings("note")
    assert report.status == 0 and f'Set keypad.port = "{PAD}"' in note


def test_a_missing_voice_is_only_a_note(pi):
    report = pi.doctor(voice={"program": "no-such-voice"})
    assert report.status == 0 and "apt install espeak-ng" in report.findings("note")[0]


def test_the_sound_cards_are_offered_by_name(pi):
    def voice(card):
        return pi.doctor(voice={"program": sys.executable, "card": card})

    cards = "vc4hdmi (vc4-hdmi), UACDemoV10 (UACDemoV1.0)"
    assert cards in voice("").findings("note")[0] and voice("").status == 0
    assert cards in voice("1").only_fault()
    assert (voice("UACDemoV10").status, voice("UACDemoV10").findings("note")) == (0, [])
    pi.write("proc/asound/cards", "--- no soundcards ---\n")
    assert "no sound card, so the board will not speak" in voice("").findings("note")[0]


def test_a_usb_pad_is_named_and_checked_but_not_opened(pi, usb, monkeypatch):
    pad = usb.plug_in()
    assert "USB keypad: HID 04d9:1203 is plugged in." in pi.doctor().findings("ok")
    pi.enrol("input", "ann")
    assert "usermod -aG input pegboard" in pi.doctor().findings("FAULT")[-1]
    pi.enrol("input", "ann", "pegboard")
    monkeypatch.setitem(sys.modules, "evdev", None)
    assert "apt install python3-evdev" in pi.doctor().only_fault()
    assert pad.opens == 0


def test_a_pad_that_passes_for_a_keyboard_needs_no_setting(pi, usb):
    usb.plug_in("SEM USB Keyboard", KEYBOARD, "1a2c:0e24")
    report = pi.doctor()
    assert report.findings("note") == [] and "taken at its first keypad press" in report.text
    pi.enrol("input", "ann")
    assert "usermod -aG input pegboard" in pi.doctor().findings("FAULT")[-1]


def test_a_pad_that_is_misnamed_is_mended_by_the_line_printed(pi, usb):
    usb.plug_in("SEM USB Keyboard", KEYBOARD, "1a2c:0e24")
    line = re.search(r'usb_keypad\.device = ".*?"', pi.doctor(usb_keypad={"device": "Pad"}).only_fault())[0]
    assert "USB keypad: SEM USB Keyboard is plugged in." in pi.doctor(**tomllib.loads(line)).findings("ok")


def test_no_usb_pad_matters_only_if_it_is_named_or_is_the_only_way_to_play(pi):
    assert "USB keypad: None is plugged in." in pi.doctor().findings("off")
    assert "no other keys or buttons" in pi.doctor(**NO_GPIO).findings("note")[0]
    assert "Plug it in" in pi.doctor(usb_keypad={"device": "1a2c:0e24"}).only_fault()


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("dtoverlay=gpio-shutdown", "gpio-shutdown takes GPIO 3, which the screen's I2C uses"),
        ("dtoverlay=gpio-poweroff,gpiopin=17", "GPIO 17, which buttons.red +1 uses"),
        ("dtoverlay=gpio-poweroff:active_low,gpiopin=10", "GPIO 10, which the track's SPI uses"),
        ("dtoverlay=gpio-poweroff\ndtparam=gpiopin=12", "GPIO 12, which buzzer.pin uses"),
        ("dtoverlay=gpio-poweroff\ndtoverlay=gpio-shutdown,gpio_pin=26", "GPIO 26, which gpio-poweroff uses"),
    ],
)
def test_a_power_overlay_on_a_pin_that_the_board_uses(pi, lines, said):
    pi.write(BOOT_CONFIG, CONFIG + lines)
    assert said in pi.doctor().only_fault()
    pi.write(BOOT_CONFIG, f"{CONFIG}[pi5]\n{lines}")
    assert pi.doctor().status == 0


def test_a_silent_ssd1309_is_not_blamed_on_its_wires_alone(pi, i2c):
    i2c.unplug()
    fault = pi.doctor(screen={"driver": "ssd1309"}).only_fault()
    assert "Mend: Check the wires" in fault and "screen.reset_pin" in fault
    assert "screen.acknowledges = false" in fault
    with pytest.raises(DeviceError, match="SSD1309 modules need changing"):
        OledScreen(ScreenSettings(driver="ssd1309"))
