"""A stand-in for a USB camera, which sends the page's drawn scenes as grainy JPEGs of full size."""

import io
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from PIL import Image, ImageChops

import pegboard
from pegboard.drivers.frames import jpeg_frame
from pegboard.drivers.interfaces import CAMERA_PIXELS
from pegboard.drivers.simulated import Simulated
from pegboard.sight.watched import Frame

SCENES = Path(pegboard.__file__).parent / "web" / "static"
TAKES = 2  # of each scene, which differ in their grain
WAIT_SECONDS = 1 / 30  # for the next frame


def film(folder: Path) -> None:
    for scene in SCENES.glob("scene-*.jpg"):
        picture = Image.open(scene).resize(CAMERA_PIXELS)
        for take in range(TAKES):
            grain = Image.effect_noise(CAMERA_PIXELS, 4).convert("RGB")
            ImageChops.add(picture, grain, offset=-128).save(jpeg := io.BytesIO(), "JPEG", quality=80)
            (folder / f"{scene.stem.removeprefix('scene-')}-{take}").write_bytes(jpeg.getvalue())


class GrainyCamera(Simulated):
    def __init__(self, folder: Path, scene: Callable[[], str]) -> None:
        self._folder, self._scene, self._frames = folder, scene, count()

    def frame(self) -> Frame:
        scene = self._scene()
        time.sleep(WAIT_SECONDS)
        return jpeg_frame((self._folder / f"{scene}-{next(self._frames) % TAKES}").read_bytes())
