"""Turns the players' lanes into the bytes of the LED chain, as it is wired."""

import itertools
from operator import itemgetter

from pegboard.config import TrackSettings
from pegboard.track import DARK, HOLES, Lights, Rgb, chain

LANE_COLOURS = ("red", "blue", "green")
# In a shared hole, a light this many times fainter than the brightest gives way to it.
OUTSHONE = 4


class Strip:
    def __init__(self, track: TrackSettings, colour_order: str) -> None:
        self._lanes = track.lanes
        self._channels = ["RGB".index(channel) for channel in colour_order]
        skipped = track.lanes * HOLES  # one dark light, kept after the last lane
        self._in_chain_order = itemgetter(
            *(skipped if led is None else led[0] * HOLES + led[1] - 1 for led in chain(track))
        )

    def pixels(self, lights: Lights) -> bytes:
        """Three bytes for each LED. Players who have no lane of their own share the last one."""
        for colour, lane in lights.items():
            if colour not in LANE_COLOURS or len(lane) != HOLES:
                raise ValueError(f"Not a player's lane of {HOLES} lights: {len(lane)} for {colour!r}.")
        holes: list[Rgb] = []
        for colour in LANE_COLOURS[: self._lanes - 1]:
            holes += lights.get(colour, [DARK] * HOLES)
        holes += share([lights[colour] for colour in LANE_COLOURS[self._lanes - 1 :] if colour in lights])
        holes.append(DARK)

        rgb = bytes(itertools.chain.from_iterable(self._in_chain_order(holes)))
        ordered = bytearray(len(rgb))
        for position, channel in enumerate(self._channels):
            ordered[position::3] = rgb[channel::3]
        return bytes(ordered)


def share(lanes: list[list[Rgb]]) -> list[Rgb]:
    if len(lanes) < 2:
        return lanes[0] if lanes else [DARK] * HOLES
    return [hole[0] if len(set(hole)) == 1 else blend(hole) for hole in zip(*lanes, strict=True)]


def blend(lights: tuple[Rgb, ...]) -> Rgb:
    """Takes each channel's greatest value, which cannot draw more current than the lights did apart."""
    brightest = max(map(max, lights))
    red, green, blue = zip(*(light for light in lights if max(light) * OUTSHONE > brightest), strict=True)
    return max(red), max(green), max(blue)
