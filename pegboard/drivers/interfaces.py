"""What the daemon asks of each device.

Making a driver opens its device. Any call may raise: the daemon then names the fault, closes the driver
and makes a new one until that works. Each driver is used by one thread only.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from pegboard.settings.track import Lights

if TYPE_CHECKING:
    from PIL.Image import Image

    from pegboard.sight.watched import Frame

CAMERA_PIXELS = (1600, 1200)
CAMERA_STUCK_SECONDS = 3


class DeviceError(Exception):
    """A device is missing or failing. The text says which, and what to try."""


class PartlyWorking(DeviceError):
    """Raised by `check` for a fault that opening the device again would not mend. It stays in use."""


class Device(Protocol):
    def check(self) -> None:
        """Raise if the device has gone. Called about once a second while there is nothing else to do."""

    def close(self) -> None:
        """Go dark or silent, and let go of everything."""


class Screen(Device, Protocol):
    def show(self, picture: "Image", contrast: int) -> None:
        """Show a 128×64 picture of mode "1". Contrast runs to 255; at 0 the panel is off."""


class Track(Device, Protocol):
    def show(self, lights: Lights) -> None:
        """Show colours that are already within the current budget. A lane that is left out is dark."""


class Buzzer(Device, Protocol):
    def tone(self, hertz: int, volume: float) -> None:
        """Sound until the next call, at a volume up to 1. At 0 Hz be silent."""


class Voice(Device, Protocol):
    def say(self, words: str, volume: float) -> None:
        """Cut off what is being said and start on these words, if any, without waiting for their end."""


class Keypad(Device, Protocol):
    def read(self) -> bytes:
        """What has arrived, or nothing after a short wait."""

    def write(self, reply: bytes) -> None:
        """Send a reply, or drop it if the far end is not reading. Never blocks."""


class UsbKeypad(Device, Protocol):
    def read(self) -> list[str]:
        """The kernel's name for each key that has been pressed, or none after a short wait."""


class Camera(Device, Protocol):
    def frame(self) -> "Frame | None":
        """A new picture. A stuck camera raises; a page that has stopped sending gives None."""


class Devices(Struct, frozen=True):
    """How to open each part of a board. None leaves the part out, which is no fault."""

    screen: Callable[[], Screen] | None = None
    track: Callable[[], Track] | None = None
    buzzer: Callable[[], Buzzer] | None = None
    voice: Callable[[], Voice] | None = None
    keypad: Callable[[], Keypad] | None = None
    # Given a function to call, from any thread, with the name of each pressed button.
    buttons: Callable[[Callable[[str], None]], Device] | None = None
    power_off: Callable[[], None] | None = None
    usb_keypad: Callable[[], UsbKeypad] | None = None
    second_screen: Callable[[], Screen] | None = None
    camera: Callable[[], Camera] | None = None
