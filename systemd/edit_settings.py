"""Edits a settings file for install.sh. Comments and other settings stay.

edit_settings.py FILE hotspot on|off    prints the network's name and its password, a line each
edit_settings.py FILE camera [DRIVER]   prints the camera's driver, after setting it if one is given
"""

import os
import secrets
import shutil
import sys
from pathlib import Path

import tomlkit

from pegboard.settings.file import SettingsError, load_settings, settings_text

USUAL_NAME = "Pegboard"
PLAIN_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily read as another
PASSWORD_LENGTH = 12


def edit_hotspot(path: Path, on: bool) -> tuple[str, str]:
    before = load_settings(path).hotspot
    name, password = "", before.password
    document = tomlkit.parse(settings_text(path.read_bytes()))
    if on:
        name = before.name or USUAL_NAME
        password = password or "".join(secrets.choice(PLAIN_LETTERS) for _ in range(PASSWORD_LENGTH))
        document.setdefault("web", {})["phones"] = True
    document.setdefault("hotspot", {}).update(name=name, password=password)
    _replace_text(path, tomlkit.dumps(document))
    return name, password


def edit_camera(path: Path, driver: str | None = None) -> str:
    if driver not in (None, load_settings(path).camera.driver):
        document = tomlkit.parse(settings_text(path.read_bytes()))
        document.setdefault("camera", {})["driver"] = driver
        _replace_text(path, tomlkit.dumps(document))
    return load_settings(path).camera.driver


def _replace_text(path: Path, text: str) -> None:
    """The old file stays until the new one is on the card, and is known to load."""
    new, old = path.with_name(f"{path.name}.new"), path.stat()
    try:
        with new.open("w", encoding="utf-8") as file:
            shutil.copymode(path, new)
            os.chown(new, old.st_uid, old.st_gid)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        load_settings(new)
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)


if __name__ == "__main__":
    file, section, *choice = sys.argv[1:]
    try:
        if section == "hotspot":
            print(*edit_hotspot(Path(file).resolve(), on=choice == ["on"]), sep="\n")
        else:
            print(edit_camera(Path(file).resolve(), *choice))
    except (SettingsError, OSError) as error:
        sys.exit(str(error))
