"""Tries each part while someone watches, and asks what they saw."""

import queue
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import click
from PIL import Image, ImageDraw

from pegboard.doctor.findings import Finding, fault, ok
from pegboard.doctor.machine import Machine
from pegboard.drivers.interfaces import DeviceError, PartlyWorking
from pegboard.drivers.keyboards import keyboards
from pegboard.drivers.keypad import SerialKeypad
from pegboard.drivers.real import open_buttons, open_buzzer, open_camera, open_screen, open_track
from pegboard.drivers.usb_keypad import UsbKeypads
from pegboard.drivers.voice import CHOOSE_A_CARD, Espeak, sound_cards
from pegboard.game.house import COLOURS
from pegboard.game.keys import label_of
from pegboard.language.lines import LineSplitter
from pegboard.settings.sections import Settings
from pegboard.settings.track import DARK, HOLES, Rgb
from pegboard.settings.usb_pad import key_for
from pegboard.sight.installed import HOW_TO_GET_IT, reader_is_installed

# One LED at this level is well within the smallest current budget.
PURE_COLOURS: dict[str, Rgb] = {"red": (96, 0, 0), "blue": (0, 0, 96), "green": (0, 96, 0)}
HOLE_SECONDS = 0.04
NOTES = (1047, 1319, 1568)
NOTE_SECONDS = 0.25
SPOKEN = "Fifteen two, and a pair is four."
SPEECH_SECONDS = 30
LOOK_SECONDS = 0.5


def try_parts(settings: Settings, machine: Machine, only: str | None = None) -> Iterator[tuple[str, Finding]]:
    on_pi, track, voice = bool(machine.model), settings.track.driver, settings.voice
    usb = settings.usb_keypad
    has_pad = any(usb.is_automatic or each.is_chosen(usb) for each in keyboards(machine.root))
    has_speaker = bool(voice.card or sound_cards(machine.root))
    trials: dict[str, tuple[bool, Callable[[Settings], Iterator[Finding]]]] = {
        "track": (track == "adalight" or (on_pi and track == "spi"), try_track),
        "screen": (on_pi and "screen" in settings.screens, partial(try_screen, "screen")),
        "second screen": (
            on_pi and "second_screen" in settings.screens,
            partial(try_screen, "second_screen"),
        ),
        "buzzer": (on_pi and settings.buzzer.enabled, try_buzzer),
        "buttons": (on_pi and settings.buttons.fitted, try_buttons),
        "keypad": (bool(settings.keypad.port), try_keypad),
        "USB keypad": (usb.enabled and has_pad, partial(try_usb_keypad, root=machine.root)),
        "voice": (voice.enabled and has_speaker and bool(shutil.which(voice.program)), try_voice),
        "camera": (settings.camera.driver == "usb" or (on_pi and settings.camera.driver == "pi"), try_camera),
    }
    trials = {only: trials[only]} if only else trials
    if not any(wanted for wanted, _ in trials.values()):
        click.echo(f"\nThere is no {only or 'part'} to try on this machine, with these settings.")
        return
    click.echo("\nThe service must let go of the parts first: run `sudo systemctl stop pegboard`.")
    await_enter("Press Enter when it has stopped.")
    for part, (wanted, trial) in trials.items():
        try:
            if wanted:
                yield from ((part, finding) for finding in trial(settings))
        except DeviceError as error:
            yield part, fault(str(error))
    click.echo("\nStart the board again with `sudo systemctl start pegboard`.")


def try_track(settings: Settings) -> Iterator[Finding]:
    with closing(open_track(settings)) as track:
        for lane, colour in enumerate(COLOURS[: settings.track.lanes], start=1):
            click.echo(f"\nWatch lane {lane}.")
            for hole in range(HOLES):
                track.show({colour: [PURE_COLOURS[colour] if at == hole else DARK for at in range(HOLES)]})
                time.sleep(HOLE_SECONDS)
            track.show({})
            yield ask(
                f"Did one light walk lane {lane} from hole 1 to hole {HOLES}?",
                f"Lane {lane} is in order.",
                f"Lane {lane} is dark or out of order.",
                "If dark, check the track's 5 V, its common ground, and that data enters at DIN. "
                "If out of order, set track.lanes, chain, snake, reverse and skip to match the wiring.",
            )
        # Two colours fix the order of all three.
        for colour in ("red", "green"):
            track.show({"red": [PURE_COLOURS[colour], *[DARK] * (HOLES - 1)]})
            yield ask(
                f"Did the first hole light up {colour}?",
                f"The strip shows {colour} as {colour}.",
                f"The strip does not show {colour} as {colour}.",
                "Set the colour order in the Adalight controller."
                if settings.track.driver == "adalight"
                else f'Change track.colour_order from "{settings.track.colour_order}" to the strip\'s own.',
            )


def try_screen(section: str, settings: Settings) -> Iterator[Finding]:
    """One screen is lit at a time, which shows up two modules that are set to one address."""
    wired = settings.screens[section]
    with closing(open_screen(settings, section)) as screen:
        screen.show(draw_test_picture(), 255)
        yield ask(
            f"\nDoes the {section.replace('_', ' ')} alone show an arrow, inside an unbroken border, "
            "that points up for its player?",
            "The test picture is right.",
            "The test picture is wrong.",
            f"If it points down, set {section}.rotate = {180 - wired.rotate}. If it is shifted or speckled, "
            f'change {section}.driver: most 0.96-inch screens are "ssd1306", 1.3-inch "sh1106" and 2.42-inch '
            f'"ssd1309". If it is dark, wire RES to a pin and set {section}.reset_pin. '
            "If two screens show it, both are at one address: move the address resistor on one.",
        )


def draw_test_picture() -> Image.Image:
    picture = Image.new("1", (128, 64))
    draw = ImageDraw.Draw(picture)
    draw.rectangle((0, 0, 127, 63), outline=255)
    draw.polygon([(64, 6), (42, 30), (86, 30)], fill=255)
    draw.rectangle((56, 30, 72, 57), fill=255)
    return picture


def try_buzzer(settings: Settings) -> Iterator[Finding]:
    with closing(open_buzzer(settings)) as buzzer:
        for hertz in NOTES:
            buzzer.tone(hertz, 1)
            time.sleep(NOTE_SECONDS)
    yield ask(
        "\nDid the buzzer play three rising notes?",
        "It plays in tune.",
        "It is silent, or stays on one note.",
        f"Wire a passive buzzer to GPIO {settings.buzzer.pin}. An active one has only one note.",
    )


def try_buttons(settings: Settings) -> Iterator[Finding]:
    pins = settings.buttons.pins()
    presses: queue.SimpleQueue[str] = queue.SimpleQueue()

    def next_presses() -> list[str]:
        try:
            name = presses.get(timeout=0.1)
        except queue.Empty:
            return []
        return [f"{name} (GPIO {pins[name]})"]

    with closing(open_buttons(settings, presses.put)) as buttons:
        try:
            buttons.check()
        except PartlyWorking as error:
            yield fault(str(error))
        heard = echo_until_enter("\nPress each button, then Enter here.", next_presses)
    yield judge_echo(
        heard, "button", "Wire each button between its pin and ground, or change the pins under [buttons]."
    )


def try_keypad(settings: Settings) -> Iterator[Finding]:
    splitter = LineSplitter()

    def describe(sign: str) -> str:
        key = settings.keypad.key_for(sign)
        return f"{label_of(key)} (sent as {sign})" if key else ascii(sign)

    def next_keys() -> list[str]:
        return [describe(line.strip()) for line in splitter.feed(keypad.read()) if line.strip()]

    with closing(SerialKeypad(settings.keypad)) as keypad:
        heard = echo_until_enter("\nPress each key of the keypad, then Enter here.", next_keys)
    mend = "Check the pad's eight wires and keypad.baud, or rename keys under [keypad.keys]."
    yield judge_echo(heard, "key", mend)


def try_usb_keypad(settings: Settings, root: Path) -> Iterator[Finding]:
    def describe(name: str) -> str:
        key = key_for(settings.usb_keypad, name)
        return f"{label_of(key) if key else 'nothing'} (sent as {name})"

    def next_keys() -> list[str]:
        return [describe(name) for name in pads.read()]

    is_surely_there = any(each.is_chosen(settings.usb_keypad) for each in keyboards(root))
    if not is_surely_there and not click.confirm("\nIs a USB number pad plugged in?", default=None):
        return
    with closing(UsbKeypads(settings.usb_keypad, root)) as pads:
        if trouble := pads.take_new_pads():
            raise DeviceError(trouble)
        heard = echo_until_enter("\nPress each key of the USB keypad, then Enter here.", next_keys)
    yield judge_echo(
        heard, "key", "Give a key another job under [usb_keypad.keys], by the name it is sent as."
    )


def try_voice(settings: Settings) -> Iterator[Finding]:
    with closing(Espeak(settings.voice)) as voice:
        voice.say(SPOKEN, 1)
        voice.finish(SPEECH_SECONDS)
    mend = f"Turn the speaker up with `alsamixer`. {CHOOSE_A_CARD}"
    yield ask(f'\nDid the board say "{SPOKEN}"?', "It is heard.", "It is not heard.", mend)


def try_camera(settings: Settings) -> Iterator[Finding]:
    if not reader_is_installed():
        raise DeviceError(HOW_TO_GET_IT)
    from pegboard.doctor.aiming import aiming_advice
    from pegboard.sight.mat_finder import find_mat
    from pegboard.sight.mat_reading import read_mat
    from pegboard.sight.reader import Reader
    from pegboard.sight.telling import sighting_in_words

    reader, said = Reader(), ""
    advice: str | None = "Look for longer before you press Enter."

    def news() -> list[str]:
        nonlocal advice, said
        time.sleep(LOOK_SECONDS)
        if not (frame := camera.frame()):
            return []
        picture, before = frame.picture(), said
        advice = aiming_advice(picture, mat := find_mat(picture))
        if advice:
            said = advice
        elif mat:
            said = f"It is well aimed. {sighting_in_words(read_mat(reader.read, picture, mat))}"
        return [] if said == before else [said]

    with closing(open_camera(settings)) as camera:
        echo_until_enter("\nLay the mat down, with five cards. Do as this says, then press Enter.", news)
    if advice:
        yield fault("It is not aimed at the mat.", advice)
        return
    yield ask(
        "Were the cards named rightly, with none in doubt?",
        "It is aimed, and reads the cards.",
        "It misreads the cards.",
        "Move any lamp that shines back from them. If the lens turns, focus it on the mat.",
    )


def echo_until_enter(prompt: str, listen: Callable[[], list[str]]) -> int:
    """Print what `listen` hears until Enter is pressed, and return how many things that was."""
    done = threading.Event()

    def echo() -> int:
        heard = 0
        while not done.is_set():
            for line in listen():
                click.echo(f"  {line}")
                heard += 1
        return heard

    with ThreadPoolExecutor(1) as pool:
        echoing = pool.submit(echo)
        try:
            await_enter(prompt)
        finally:
            done.set()
        return echoing.result()


def judge_echo(heard: int, thing: str, mend: str) -> Finding:
    if not heard:
        return fault(f"No {thing} was heard.", mend)
    question = f"Did every {thing} print its own name, once for each press?"
    return ask(question, f"Every {thing} is heard.", f"Some {thing}s are silent, doubled or misnamed.", mend)


def ask(question: str, good: str, bad: str, mend: str) -> Finding:
    return ok(good) if click.confirm(question, default=None) else fault(bad, mend)


def await_enter(prompt: str) -> None:
    click.prompt(prompt, default="", show_default=False, prompt_suffix="\n")
