"""Where the loop leaves its newest Scene and sound, for workers to take up at their own pace."""

import threading
from collections.abc import Callable

from pegboard.table.scene import Cue, Scene


class Stage:
    def __init__(self, scene: Scene) -> None:
        self._condition = threading.Condition()
        self.scene = scene
        self.cue: Cue | None = None
        self.cues = 0  # how many there have been
        self.news = 0  # goes up at every change, for those who watch them all
        self.closed = False

    def publish(self, scene: Scene, cue: Cue | None = None) -> None:
        if scene != self.scene or cue:
            with self._condition:
                self.scene = scene
                if cue:
                    self.cue = cue
                    self.cues += 1
                self.stir()

    def stir(self) -> None:
        with self._condition:
            self.news += 1
            self._condition.notify_all()

    def close(self) -> None:
        self.closed = True
        self.stir()

    def wait(self, until: Callable[[], object], seconds: float | None) -> bool:
        """False if the time ran out first."""
        with self._condition:
            return bool(self._condition.wait_for(lambda: self.closed or until(), seconds))

    def wait_for_news(self, since: int, seconds: float) -> bool:
        return self.wait(lambda: self.news != since, seconds)
