"""The devices that plug into a laptop as well as a Pi."""

import shutil
from pathlib import Path

from msgspec.structs import replace

from pegboard.drivers.interfaces import Camera, Devices, Keypad, Track, Voice
from pegboard.settings.sections import Settings


def laptop_devices(settings: Settings, picture: Path | None = None) -> Devices:
    """The page is the screen, lights, buttons and buzzer. A real track or camera can be plugged in too.

    With a `picture`, the camera is a simulated one that shows that file.
    """

    def track() -> Track:
        from pegboard.drivers.real import open_track

        return open_track(settings)

    def camera() -> Camera:
        if picture is None:
            from pegboard.drivers.real import open_camera

            return open_camera(settings)
        from pegboard.drivers.file_camera import FileCamera

        return FileCamera(picture)

    return Devices(
        track=track if settings.track.driver == "adalight" else None,
        camera=camera if picture or settings.camera.driver == "usb" else None,
    )


def with_keypad_and_voice(devices: Devices, settings: Settings) -> Devices:
    def keypad() -> Keypad:
        from pegboard.drivers.keypad import SerialKeypad

        return SerialKeypad(settings.keypad)

    def voice() -> Voice:
        from pegboard.drivers.voice import Espeak

        return Espeak(settings.voice)

    can_speak = settings.voice.enabled and shutil.which(settings.voice.program)
    return replace(
        devices, keypad=keypad if settings.keypad.port else None, voice=voice if can_speak else None
    )
