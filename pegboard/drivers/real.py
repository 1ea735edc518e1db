"""Opens the real parts that the settings name.

Each library is imported when its part first opens, in that part's thread: the game starts without waiting
for them, and one that is missing costs only its own part.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from pegboard.drivers.interfaces import Buzzer, Camera, Device, DeviceError, Devices, Screen, Track
from pegboard.drivers.pi import INSTALL_PI_LIBRARIES, power_off
from pegboard.drivers.usb_keypad import UsbKeypads
from pegboard.settings.sections import Settings

INSTALL_PICAMERA2 = (
    "Run `sudo pegboard setup --camera pi`. Without the service, get python3-picamera2 from apt, "
    "and use a venv made with --system-site-packages."
)
INSTALL_OPENCV = "Run `sudo pegboard setup --camera usb`, or on a laptop `pip install '.[usb-camera]'`."


def real_devices(settings: Settings) -> Devices:
    screens = {section: partial(open_screen, settings, section) for section in settings.screens}
    return Devices(
        screen=screens.get("screen"),
        second_screen=screens.get("second_screen"),
        track=partial(open_track, settings) if settings.track.driver != "none" else None,
        buzzer=partial(open_buzzer, settings) if settings.buzzer.enabled else None,
        buttons=partial(open_buttons, settings) if settings.buttons.fitted else None,
        usb_keypad=partial(UsbKeypads, settings.usb_keypad) if settings.usb_keypad.enabled else None,
        power_off=power_off,
        camera=partial(open_camera, settings) if settings.camera.driver != "none" else None,
    )


def open_screen(settings: Settings, section: str = "screen") -> Screen:
    with needing("luma.oled"):
        from pegboard.drivers.oled import OledScreen

    with needing("gpiozero"):  # for a reset pin
        return OledScreen(settings.screens[section], settings.gpio)


def open_track(settings: Settings) -> Track:
    if settings.track.driver == "adalight":
        from pegboard.drivers.adalight import AdalightTrack

        return AdalightTrack(settings.track)
    try:
        from pegboard.drivers.ws2812 import SpiTrack
    except ImportError as error:
        raise DeviceError('SPI needs Linux. Set track.driver to "adalight".') from error
    return SpiTrack(settings.track)


def open_buzzer(settings: Settings) -> Buzzer:
    with needing("gpiozero"):
        from pegboard.drivers.gpio import GpioBuzzer
    return GpioBuzzer(settings.buzzer, settings.gpio)


def open_buttons(settings: Settings, pressed: Callable[[str], None]) -> Device:
    with needing("gpiozero"):
        from pegboard.drivers.gpio import GpioButtons
    return GpioButtons(settings.buttons, settings.gpio, pressed)


def open_camera(settings: Settings) -> Camera:
    if settings.camera.driver == "usb":
        with needing("OpenCV", INSTALL_OPENCV):
            from pegboard.drivers.usb_camera import UsbCamera
        return UsbCamera(settings.camera)
    with needing("Picamera2", INSTALL_PICAMERA2):
        from pegboard.drivers.pi_camera import PiCamera
    return PiCamera()


@contextmanager
def needing(library: str, mend: str = INSTALL_PI_LIBRARIES) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise DeviceError(f"{library} cannot be loaded ({error}). {mend}") from error
