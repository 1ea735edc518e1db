"""The camera's libraries and devices. It is not opened, since the board may be using it."""

from collections.abc import Iterator
from importlib.util import find_spec

from pegboard.doctor.access import check_access
from pegboard.doctor.boot import add_to_config, boot_settings, overlays
from pegboard.doctor.findings import Finding, fault, ok
from pegboard.doctor.machine import Machine
from pegboard.settings.sections import Settings

USB_CAMERAS = "/dev/v4l/by-id"
LIBRARIES = {"pi": ("picamera2", "numpy", "onnxruntime"), "usb": ("cv2", "numpy", "onnxruntime")}
SENSOR_OVERLAYS = ("imx", "ov", "arducam")


def check_camera(settings: Settings, machine: Machine) -> Iterator[Finding]:
    driver = settings.camera.driver
    if missing := [library for library in LIBRARIES[driver] if find_spec(library) is None]:
        yield fault(
            f"It needs {' and '.join(missing)}.",
            f"Run `sudo pegboard setup --camera {driver}`. Without the service, see docs/camera.md.",
        )
    yield from check_ribbon(machine) if driver == "pi" else check_usb(settings.camera.device, machine)


def check_ribbon(machine: Machine) -> Iterator[Finding]:
    """A Pi has video devices of its own, but only a camera brings sub-devices."""
    sensors = sorted(machine.path("/dev").glob("v4l-subdev*"))
    if sensors:
        yield ok("A camera is on the ribbon. To aim it, add --aim.")
        others = [*sorted(machine.path("/dev").glob("media*"))[:1], *machine.path("/dev/dma_heap").glob("*")]
        for device in (sensors[0], *others):
            found = check_access(machine, f"/{device.relative_to(machine.root)}", "video")
            if faults := [finding for finding in found if finding.verdict == "FAULT"]:
                yield from faults
                return
    elif boot_settings(machine).get("camera_auto_detect") == "1" or any(
        name.startswith(SENSOR_OVERLAYS) for name, _ in overlays(machine)
    ):
        yield fault(
            "No camera was on the ribbon when the Pi started.",
            "Switch off, and seat both ends of the ribbon, with its contacts facing the socket's.",
        )
    else:
        yield fault("The Pi does not look for a camera.", add_to_config("camera_auto_detect=1"))


def check_usb(device: str, machine: Machine) -> Iterator[Finding]:
    plugged = [f"{USB_CAMERAS}/{link.name}" for link in sorted(machine.path(USB_CAMERAS).glob("*-index0"))]
    if device == "auto" and plugged:
        device = plugged[0]
    if device != "auto" and machine.path(device).exists():
        yield ok("A USB camera is plugged in. To aim it, add --aim.")
        yield from check_access(machine, device, "video")
    elif plugged:
        choices = " or ".join(f'"{name}"' for name in plugged)
        yield fault(f"There is no {device}.", f"Set camera.device = {choices}.")
    else:
        yield fault("No USB camera is plugged in.", "Plug it in. A Zero needs a hub for it and the keypad.")
