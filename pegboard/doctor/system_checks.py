"""The checks of what the games rely on besides the parts: lasting storage, the date, and the network."""

import os
from collections.abc import Iterator
from pathlib import Path

from platformdirs import user_data_path

from pegboard.doctor.boot import overlays
from pegboard.doctor.findings import LEFT_OUT, Finding, fault, note, ok
from pegboard.doctor.machine import Machine
from pegboard.drivers.mounts import memory_fault
from pegboard.journal.calendar import clock_source, zone_name
from pegboard.settings.sections import Settings

SERVICE_UNIT = "/etc/systemd/system/pegboard.service"
SERVICE_FOLDER = Path("/var/lib/pegboard")
HOTSPOT_PROFILE = "/etc/NetworkManager/system-connections/pegboard-hotspot.nmconnection"
SET_UP_HOTSPOT = "Run `sudo pegboard setup --hotspot-only`."


def check_state_folder(folder: Path | None, machine: Machine) -> Finding:
    """With no folder named, it is the service's if that is installed, or else the user's own."""
    if folder is None:
        is_installed = machine.path(SERVICE_UNIT).exists()
        folder = SERVICE_FOLDER if is_installed else user_data_path("pegboard", appauthor=False)
    if trouble := memory_fault(folder.resolve(), machine.root):
        return fault(trouble)
    return ok(f"They are kept in {folder}, which is not in memory.")


def check_clock(machine: Machine) -> Iterator[Finding]:
    zone = zone_name(machine.root)
    if not machine.model:
        yield ok(f"The time zone is {zone}, and this computer's own clock is trusted.")
        return
    yield ok(f"The time zone is {zone}. If it is not yours, run `sudo raspi-config`, under Localisation.")
    if source := clock_source(machine.root):
        yield ok(f"The clock is trusted: it is set by {source}.")
    elif any(name.startswith("i2c-rtc") for name, _ in overlays(machine)):
        yield note(
            "The battery clock does not have the time, so games have no date until a phone opens the page.",
            "Check its four wires and its cell, and leave the Pi on the internet for a quarter of an hour.",
        )
    else:
        yield note(
            "The clock is not trusted, so games have no date until a phone opens the page.",
            "Join a network with the internet, or fit a battery clock: see hardware/software.md.",
        )


def check_wifi(machine: Machine) -> Iterator[Finding]:
    """Trixie's NetworkManager rewrites netplan's files at each start, and never its own."""
    if not machine.model or not machine.path("/etc/NetworkManager").is_dir():
        return
    if not any(machine.path("/etc/netplan").glob("*.yaml")):
        yield ok("No network is kept in /etc/netplan, where a power cut could erase it.")
    elif not any(machine.path("/run/systemd/network").glob("*netplan*")):
        yield fault(
            "A network is kept in /etc/netplan, where a power cut while the Pi starts can erase it.",
            "Run `sudo pegboard setup`, which moves it to a safe file.",
        )


def check_hotspot(settings: Settings, machine: Machine) -> Finding:
    name = settings.hotspot.name
    # Path.exists raises where only root may look.
    is_set_up = os.path.exists(machine.path(HOTSPOT_PROFILE))  # noqa: PTH110
    if not name:
        if is_set_up:
            return note("The Pi offers a hotspot, and the settings do not name it.", SET_UP_HOTSPOT)
        return LEFT_OUT
    if not (settings.web.enabled and settings.web.phones):
        mend = "Set web.enabled and web.phones to true."
        return note(f'Phones that join "{name}" are shut out of the page.', mend)
    if not is_set_up:
        return note(f'The Pi is not set up to offer "{name}". Does a router offer it?', SET_UP_HOTSPOT)
    return ok(f'The Pi is set up to offer "{name}".')
