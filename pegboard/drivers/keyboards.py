"""The keyboards and numeric keypads that are plugged in. Read from sysfs, so that none has to be opened."""

import struct
from pathlib import Path

from msgspec import Struct

from pegboard.drivers.pi import ROOT, read_text
from pegboard.settings.sections import UsbKeypadSettings

# The kernel's codes for these keys, from input-event-codes.h.
_KEYPAD_DIGITS = {71, 72, 73, 75, 76, 77, 79, 80, 81, 82}
_TOP_ROW_DIGITS = set(range(2, 12))
_Q_TO_P = set(range(16, 26))


class Keyboard(Struct, frozen=True):
    node: str  # such as /dev/input/event3
    name: str
    usb_id: str  # vendor:product, as lsusb prints it
    has_letters: bool  # or says that it has, as many pads do

    def is_chosen(self, settings: UsbKeypadSettings) -> bool:
        """Whether it is surely a pad. With "auto", any other may yet prove to be one."""
        if settings.is_automatic:
            return not self.has_letters  # a name proves nothing: "Tenkeyless" is a keyboard
        return _plain(settings.device) in (_plain(self.name), self.usb_id)


def keyboards(root: Path = ROOT) -> list[Keyboard]:
    """Every input device that can type the ten digits."""
    found = []
    for event in sorted((root / "sys/class/input").glob("event*")):
        device = event / "device"
        codes = _key_codes(read_text(device / "capabilities/key"))
        has_letters = codes >= _Q_TO_P
        # A remote control has digits too, but neither a keypad's nor letters.
        if codes >= _KEYPAD_DIGITS or (has_letters and codes >= _TOP_ROW_DIGITS):
            usb_id = ":".join(read_text(device / "id" / part).strip() for part in ("vendor", "product"))
            name = " ".join(read_text(device / "name").split())
            found.append(Keyboard(f"/dev/input/{event.name}", name, usb_id, has_letters))
    return found


def _key_codes(bitmap: str) -> set[int]:
    """sysfs gives a bit for each key, in hexadecimal words as long as a C long, the highest first."""
    word_bits = 8 * struct.calcsize("l")
    return {
        place * word_bits + bit
        for place, word in enumerate(int(word, 16) for word in reversed(bitmap.split()))
        for bit in range(word.bit_length())
        if word >> bit & 1
    }


def _plain(name: str) -> str:
    return " ".join(name.lower().split())
