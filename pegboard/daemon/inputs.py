"""The work of each input's thread. A reader waits for its own replies and writes them itself."""

import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO, TextIO

from pegboard.daemon.outputs import CHECK_SECONDS, Work, checked
from pegboard.daemon.stage import Stage
from pegboard.drivers.interfaces import Device, Keypad, UsbKeypad
from pegboard.language.lines import NOT_TEXT, LineSplitter, read_lines
from pegboard.settings.sections import KeypadSettings, UsbKeypadSettings
from pegboard.settings.usb_pad import key_for
from pegboard.table.replies import Reply

Ask = Callable[[str], Reply | None]

AT_PROMPT = (
    "Its firmware is not running: the Pico is at MicroPython's prompt. "
    "Copy hardware/keypad/main.py to it, and plug it in again with no key held."
)
ECHOING = (
    "It sends the board's replies back. Check that keypad.port is the keypad, and that its firmware runs."
)


def watch_buttons(stage: Stage, buttons: Device) -> Work:
    """Presses come by callback, so all that is left is to notice the buttons going."""
    while not stage.closed:
        yield checked(buttons)
        stage.pause(CHECK_SECONDS)


def serve_usb_keypad(
    stage: Stage, tell: Callable[[str], None], settings: UsbKeypadSettings, keypad: UsbKeypad
) -> Work:
    while not stage.closed:
        yield checked(keypad)
        for name in keypad.read():
            if key := key_for(settings, name):
                tell(f"press {key}")


def serve_keypad(stage: Stage, ask: Ask, settings: KeypadSettings, keypad: Keypad) -> Work:
    """A far end that answers replies would be answered for ever, so it gets none until it talks sense."""
    from anyascii import anyascii

    splitter = LineSplitter()
    replies: deque[str] = deque(maxlen=16)
    fault = None
    while not stage.closed:
        data = keypad.read()
        if not data and NOT_TEXT.search(splitter.unfinished):
            splitter = LineSplitter()  # noise, then silence: the next key must not be glued to it
        for line in splitter.feed(data):
            key = settings.key_for(line.strip())
            if line.startswith(">>>"):
                fault = AT_PROMPT
            elif line.removeprefix("... ").strip() in replies:  # the dots are Python's second prompt
                fault = fault or ECHOING
            elif reply := ask(f"press {key}" if key else line):
                text = anyascii(reply.as_line())
                if key or text.startswith("ok"):
                    fault = None
                if not fault:
                    replies.append(text.strip())
                    keypad.write(text.encode("ascii") + b"\r\n")
        if splitter.unfinished.startswith(">>> "):  # no line end follows a prompt
            fault, splitter = AT_PROMPT, LineSplitter()
        yield fault


def unbuffered(stream: TextIO) -> BinaryIO:
    """Python's own stream of bytes, which on a Windows console are UTF-8 whatever its code page."""
    return getattr(stream.buffer, "raw", stream.buffer)


def serve_standard_input(ask: Ask, write_line: Callable[[str], None]) -> None:
    # Beneath the buffer of sys.stdin, since a thread that holds its lock would crash Python as it exits.
    with suppress(OSError):  # closed, or a terminal that this process may not read
        for line in read_lines(unbuffered(sys.stdin)):
            if reply := ask(line):
                write_line(reply.as_line())
