"""MicroPython firmware for a Pico with a 4x4 keypad: prints a line with each pressed key's character.

Hold * and # while plugging in to get MicroPython's prompt instead, and so to replace this file.
"""

import select
import sys
from time import sleep_ms  # type: ignore[attr-defined]

import micropython
from machine import Pin

ROW_PINS = (2, 3, 4, 5)
COLUMN_PINS = (6, 7, 8, 9)
LAYOUT = ("123A", "456B", "789C", "*0#D")
PROMPT_KEYS = {"*", "#"}

STEADY_SCANS = 5  # a scan takes 4 ms
REPLY_BYTES_A_SCAN = 64


class Matrix:
    def __init__(self) -> None:
        # Idle rows float, so that two keys in one column cannot short two outputs.
        self.rows = [Pin(pin, Pin.IN) for pin in ROW_PINS]
        self.columns = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in COLUMN_PINS]

    def closed_keys(self) -> set[str]:
        closed = set()
        for number, row in enumerate(self.rows):
            row.init(Pin.OUT, value=0)
            sleep_ms(1)
            for place, column in enumerate(self.columns):
                if not column.value():
                    closed.add(LAYOUT[number][place])
            row.init(Pin.IN)
        return closed


class Debouncer:
    def __init__(self) -> None:
        self.held: set[str] = set()
        self.scans_changed: dict[str, int] = {}

    def presses(self, closed: set[str]) -> list[str]:
        """The keys that this scan shows to have gone down and stayed down."""
        self.scans_changed = {key: self.scans_changed.get(key, 0) + 1 for key in closed ^ self.held}
        settled = {key for key, scans in self.scans_changed.items() if scans == STEADY_SCANS}
        for key in settled:
            del self.scans_changed[key]
        self.held ^= settled
        return sorted(settled & self.held)


def main() -> None:
    matrix, debouncer = Matrix(), Debouncer()
    if matrix.closed_keys() == PROMPT_KEYS:
        return
    micropython.kbd_intr(-1)  # no byte from the Pi may stop this program
    replies = select.poll()
    replies.register(sys.stdin, select.POLLIN)
    while True:
        closed = matrix.closed_keys()
        # The pad has no diodes, so three keys can look like four.
        if len(closed) <= 2:
            for key in debouncer.presses(closed):
                print(key)
        # Unread replies would back up into the Pi. The limit keeps a flood from delaying a scan.
        for _ in range(REPLY_BYTES_A_SCAN):
            if not replies.poll(0):
                break
            sys.stdin.buffer.read(1)


if __name__ == "__main__":
    main()
