"""The checks that need nobody at the board. None disturbs a running game."""

import importlib.util
import re
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from serial.tools.list_ports import comports

from pegboard.doctor.access import check_access
from pegboard.doctor.boot import BOOT, CONFIG, SWITCHED_ON, add_to_config, boot_settings, sections
from pegboard.doctor.camera_check import check_camera
from pegboard.doctor.findings import LEFT_OUT, Finding, fault, note, ok
from pegboard.doctor.machine import Machine
from pegboard.doctor.pad_check import check_usb_keypad
from pegboard.doctor.power_pins import check_power_pins
from pegboard.doctor.screen_check import check_screen
from pegboard.doctor.system_checks import check_clock, check_hotspot, check_state_folder, check_wifi
from pegboard.drivers.pi import INSTALL_LGPIO, INSTALL_PI_LIBRARIES, header_chip
from pegboard.drivers.voice import sound_cards
from pegboard.drivers.ws2812_frame import buffer_mend, frame_size
from pegboard.settings.sections import Settings
from pegboard.settings.track import led_count

Check = Callable[[Settings, Machine], Iterator[Finding]]

STABLE_PORTS = "/dev/serial/by-id"
DEFAULT_SPI_BUFFER = 4096


def examine(
    settings: Settings, machine: Machine, state_dir: Path | None = None
) -> Iterator[tuple[str, Finding]]:
    model = machine.model
    no_pi = fault("This is no Raspberry Pi.", "Run `pegboard sim` for a simulated board.")
    yield "board", ok(model) if model else no_pi

    # Each part: whether it is fitted, what of the Pi's it needs, and its check.
    parts: dict[str, tuple[bool, str | None, Check]] = {
        "buttons": (settings.buttons.fitted, "GPIO", check_gpio),
        "buzzer": (settings.buzzer.enabled, "GPIO", check_gpio),
        "screen": ("screen" in settings.screens, "I2C", partial(check_screen, "screen")),
        "second screen": ("second_screen" in settings.screens, "I2C", partial(check_screen, "second_screen")),
        "track": (True, None, check_adalight)
        if settings.track.driver == "adalight"
        else (settings.track.driver == "spi", "SPI", check_spi),
        "keypad": (bool(settings.keypad.port), None, check_keypad),
        "USB keypad": (settings.usb_keypad.enabled, None, check_usb_keypad),
        "camera": (
            settings.camera.driver != "none",
            "a camera connector" if settings.camera.driver == "pi" else None,
            check_camera,
        ),
        "voice": (settings.voice.enabled, None, check_voice),
    }
    for part, (fitted, bus, check) in parts.items():
        if not fitted:
            yield part, LEFT_OUT
        elif bus and not model:
            yield part, fault(f"It needs {bus}, and this is no Raspberry Pi.")
        else:
            yield from ((part, finding) for finding in check(settings, machine))
    yield from (("power", finding) for finding in check_power_pins(settings, machine))
    yield "games", check_state_folder(state_dir, machine)
    yield from (("clock", finding) for finding in check_clock(machine))
    yield from (("Wi-Fi", finding) for finding in check_wifi(machine))
    yield "hotspot", check_hotspot(settings, machine)


def check_gpio(settings: Settings, machine: Machine) -> Iterator[Finding]:
    # Only looked for: importing lgpio starts a thread and makes a pipe.
    for library, mend in (("gpiozero", INSTALL_PI_LIBRARIES), ("lgpio", INSTALL_LGPIO)):
        if importlib.util.find_spec(library) is None:
            yield fault(f"{library} is not installed.", mend)
    header = header_chip(machine.root)
    device = f"/dev/gpiochip{header if settings.gpio.chip == 'auto' else settings.gpio.chip}"
    header_device = machine.path(f"/dev/gpiochip{header}")
    if not header_device.exists() and not machine.path(device).exists():
        yield fault(f"There is no {device}.", "Boot Raspberry Pi OS's own kernel, outside any container.")
    elif machine.path(device).resolve() != header_device.resolve():
        yield fault(
            f"The header's pins are on /dev/gpiochip{header}, not {device}.", 'Set gpio.chip = "auto".'
        )
    else:
        yield from check_access(machine, device, "gpio")


def check_spi(settings: Settings, machine: Machine) -> Iterator[Finding]:
    device = settings.track.device
    if machine.path(device).exists():
        yield from check_access(machine, device, "spi")
    elif device != "/dev/spidev0.0":
        yield fault(f"There is no {device}.", 'Set track.device = "/dev/spidev0.0", the bus on GPIO 10.')
    elif boot_settings(machine).get("spi") in SWITCHED_ON:
        yield fault(f"There is no {device}.", f"Reboot: {CONFIG} already switches SPI on.")
    else:
        yield fault(f"There is no {device}.", add_to_config("dtparam=spi=on"))
    yield check_spi_buffer(frame_size(led_count(settings.track)), machine)
    yield check_core_clock(machine)


def check_spi_buffer(frame: int, machine: Machine) -> Finding:
    asked = re.findall(r"\bspidev\.bufsiz=(\d+)", machine.read(f"{BOOT}/cmdline.txt").partition("\n")[0])
    at_boot = int(asked[-1]) if asked else DEFAULT_SPI_BUFFER
    running = machine.read("/sys/module/spidev/parameters/bufsiz").strip()
    size = int(running) if running.isdecimal() else at_boot
    if frame <= size:
        return ok(f"A frame of {frame} bytes fits SPI's buffer of {size}.")
    mend = f"Reboot: {BOOT}/cmdline.txt already raises it." if frame <= at_boot else buffer_mend(frame)
    return fault(f"A frame of {frame} bytes does not fit SPI's buffer of {size}.", mend)


def check_core_clock(machine: Machine) -> Finding:
    own_sections, boot = sections(machine.model or ""), boot_settings(machine)
    if not own_sections:
        return note(
            "This model's SPI clock is unknown.", "Watch the lights in `pegboard doctor --interactive`."
        )
    if "pi5" in own_sections:
        return ok("SPI has a clock of its own on this model.")
    if "pi4" in own_sections:
        top, bottom, wanted = "500", "200", ["core_freq=500", "core_freq_min=500"]
    else:
        top = "250" if own_sections[0] in ("pi1", "pi2") else "400"
        bottom, wanted = "250", ["core_freq=250", *(["core_freq_min=250"] if "core_freq_min" in boot else [])]
    top, bottom = boot.get("core_freq", boot.get("gpu_freq", top)), boot.get("core_freq_min", bottom)
    if top == bottom or boot.get("force_turbo") == "1":
        return ok(f"{CONFIG} holds the core clock at {top} MHz.")
    return fault(
        f"The core clock moves between {bottom} and {top} MHz, which can turn the whole track white.",
        add_to_config(*wanted),
    )


def check_adalight(settings: Settings, machine: Machine) -> Iterator[Finding]:
    return check_port(settings.track.port, "track.port", machine)


def check_keypad(settings: Settings, machine: Machine) -> Iterator[Finding]:
    return check_port(settings.keypad.port, "keypad.port", machine)


def check_port(port: str, key: str, machine: Machine) -> Iterator[Finding]:
    """The port is not opened, since that would reset an Arduino."""
    stable = {f"{STABLE_PORTS}/{link.name}": link for link in sorted(machine.path(STABLE_PORTS).glob("*"))}
    if port.startswith("/") and machine.path(port).exists():
        yield from check_access(machine, port, "dialout")
        for name, link in stable.items():
            if port not in stable and link.resolve() == machine.path(port).resolve():
                yield note(f"{port} may get another number when replugged.", f'Set {key} = "{name}".')
    elif (
        port and not port.startswith("/") and (Path(port).exists() or port in (p.device for p in comports()))
    ):
        yield ok(f"{port} is there.")
    else:
        choices = " or ".join(f'"{name}"' for name in stable)
        mend = (
            f"Set {key} = {choices}."
            if stable
            else f"Plug it in with a cable that carries data, and set {key}."
        )
        yield fault(f"There is no {port}." if port else "It has no port.", mend)


def check_voice(settings: Settings, machine: Machine) -> Iterator[Finding]:
    program, card = settings.voice.program, settings.voice.card
    if not shutil.which(program):
        yield note(
            f"{program} is not installed, so the board will not speak.",
            'Run `sudo apt install espeak-ng`, and leave voice.program = "espeak-ng".',
        )
        return
    yield ok(f"{program} is installed.")
    cards = sound_cards(machine.root)
    listed = ", ".join(f"{name} ({description})" for name, description in cards.items())
    mend = f"Set voice.card to your speaker's name: {listed}." if cards else "Plug in a USB speaker."
    if card in cards:
        yield ok(f"It speaks through {card} ({cards[card]}).")
    elif card:
        yield fault(f"There is no sound card called {card}.", mend)
    elif cards:
        yield note("It speaks through the default sound card, which may be HDMI and may change.", mend)
    elif machine.model:
        yield note("There is no sound card, so the board will not speak.", mend)
