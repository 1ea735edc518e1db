"""The check of one screen: its bus, and whether it answers there."""

from collections.abc import Iterator

from msgspec.structs import replace

from pegboard.doctor.access import check_access
from pegboard.doctor.boot import CONFIG, SWITCHED_ON, add_to_config, boot_settings, overlays
from pegboard.doctor.findings import Finding, fault, note, ok
from pegboard.doctor.machine import Machine
from pegboard.drivers.pi import INSTALL_PI_LIBRARIES
from pegboard.settings.sections import ScreenSettings, Settings

OLED_ADDRESSES = (0x3C, 0x3D)
FAST_I2C_HERTZ = 400_000
WIRING = "VCC to pin 1 (3.3 V), SDA to pin 3, SCL to pin 5 and GND to pin 9"
# The kernel's software bus, in the place of the Pi's own and on the same wires.
SOFTWARE_BUS = (
    "dtparam=i2c_arm=off",
    "dtoverlay=i2c-gpio,bus=1,i2c_gpio_sda=2,i2c_gpio_scl=3,i2c_gpio_delay_us=1",
)


def check_screen(section: str, settings: Settings, machine: Machine) -> Iterator[Finding]:
    screen = settings.screens[section]
    device = f"/dev/i2c-{screen.bus}"
    if not machine.path(device).exists():
        yield fault(f"There is no {device}.", _mend_for_missing_bus(section, screen, machine))
        return
    yield from check_access(machine, device, "i2c")
    if machine.accounts()[0].may_use(machine.path(device).stat()):
        try:
            yield _find_screen(section, settings, machine)
        except ImportError as error:
            yield fault(f"A library for the screen cannot be loaded ({error}).", INSTALL_PI_LIBRARIES)
    hertz = boot_settings(machine).get("i2c_arm_baudrate", "100000")
    is_slow = hertz.isdecimal() and int(hertz) < FAST_I2C_HERTZ
    if is_slow and screen.bus == 1 and not _is_on_software_bus(screen, machine):
        mend = add_to_config(f"dtparam=i2c_arm_baudrate={FAST_I2C_HERTZ}")
        yield note(f"I2C runs at {int(hertz) // 1000} kHz, so the screen will lag.", mend)


def _mend_for_missing_bus(section: str, screen: ScreenSettings, machine: Machine) -> str:
    if not _is_on_software_bus(screen, machine):
        if screen.bus != 1:
            return f"Set {section}.bus = 1, the bus on GPIO 2 and 3."
        if boot_settings(machine).get("i2c_arm") not in SWITCHED_ON:
            return "Run `sudo raspi-config nonint do_i2c 0`, and reboot."
    if not machine.path("/sys/class/i2c-dev").exists():
        return "Run `echo i2c-dev | sudo tee /etc/modules-load.d/i2c.conf`, and reboot."
    return f"Reboot: {CONFIG} already switches I2C on."


def _is_on_software_bus(screen: ScreenSettings, machine: Machine) -> bool:
    if screen.bus == 1 and boot_settings(machine).get("i2c_arm") in SWITCHED_ON:
        return False
    # An overlay that names no bus gets whichever number is free.
    buses = [parameters.get("bus") for name, parameters in overlays(machine) if name == "i2c-gpio"]
    return str(screen.bus) in buses or (screen.bus != 1 and None in buses)


def _find_screen(section: str, settings: Settings, machine: Machine) -> Finding:
    from pegboard.drivers.oled import answers

    screen = settings.screens[section]
    if answers(screen, settings.gpio):
        found = f"A device answers at {screen.address:#04x}."
        if screen.acknowledges:
            return ok(found)
        return note(found, f"Set {section}.acknowledges = true, so that a loose wire is noticed.")
    if not screen.acknowledges:
        return _judge_mute_screen(screen, machine)
    silence = f"No screen answers at {screen.address:#04x}."
    taken = {each.address for each in settings.screens.values() if each.bus == screen.bus}
    for address in OLED_ADDRESSES:
        if address not in taken and answers(replace(screen, address=address), settings.gpio):
            return fault(silence, f"Set {section}.address = {address:#04x}, where a device does answer.")
    return fault(silence, _mend_for_silence(section, settings))


def _judge_mute_screen(screen: ScreenSettings, machine: Machine) -> Finding:
    if _is_on_software_bus(screen, machine):
        return note("It never answers, so it cannot be checked from here.", "Look at it with --interactive.")
    return fault(
        "The Pi's own I2C sends nothing to a screen that never answers.", add_to_config(*SOFTWARE_BUS)
    )


def _mend_for_silence(section: str, settings: Settings) -> str:
    screen, advice = settings.screens[section], []
    if len(settings.screens) == 2 and screen.address == 0x3D:
        advice.append("Modules come set to 0x3c: move this one's address resistor, or join its DC to 3.3 V.")
    if screen.driver != "ssd1309":
        advice.append(
            f'Wire {WIRING}. For a 2.42-inch screen, set {section}.driver = "ssd1309" and ask again.'
        )
        return " ".join(advice)
    advice.append(
        f"Check the wires: {WIRING}. A module with seven pins may have come set for SPI: move the resistors "
        "as its back says for I2C, and join CS to ground, and DC too for 0x3c."
    )
    if screen.reset_pin == "none":
        advice.append(f"Wire its RES to a free pin, and give its number as {section}.reset_pin.")
    else:
        advice.append(f"RES goes to GPIO {screen.reset_pin}.")
    advice.append(f"Some never answer until a diode is bridged: or set {section}.acknowledges = false.")
    return " ".join(advice)
