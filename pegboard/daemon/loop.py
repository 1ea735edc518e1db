"""The one loop that owns the Table, and the threads that serve it."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from msgspec import Struct

from pegboard.board.equipment import Equipment
from pegboard.cards.refusals import Refusal
from pegboard.controls.mode import Reaction
from pegboard.daemon import outputs
from pegboard.daemon.committer import Committer
from pegboard.daemon.crew import Crew
from pegboard.daemon.lookout import Lookout, load_reader
from pegboard.daemon.notify import Notifier
from pegboard.daemon.stage import Stage
from pegboard.daemon.thinker import Thinker
from pegboard.drivers.interfaces import Camera, Devices
from pegboard.drivers.page_camera import PageCamera
from pegboard.drivers.simulated import SimulatedScreen, SimulatedTrack
from pegboard.game.commands import Commands
from pegboard.game.game import Game
from pegboard.game.values import replace
from pegboard.journal.journal import Journal
from pegboard.journal.meanwhile import NotReadYet
from pegboard.scene import Cue
from pegboard.settings.sections import Settings
from pegboard.sight.watched import LyingHand, Read
from pegboard.table.replies import Reply
from pegboard.table.table import Outcome, Table

log = logging.getLogger(__name__)

STUCK_SECONDS = 10.0  # a commit that takes this long is shown as not saved


class Request(Struct):
    work: Callable[[float], Outcome]  # given the time
    answer: "queue.SimpleQueue[Reply | None] | None" = None


class Health(Struct):
    part: str
    fault: str | None


class Daemon:
    def __init__(
        self,
        settings: Settings,
        journal: Journal,
        devices: Devices,
        equipment: Equipment | None = None,
        clock: outputs.Clock = time.monotonic,
        load_reader: Callable[[], Read] = load_reader,
    ) -> None:
        self.settings, self.journal = settings, journal
        equipment = equipment or Equipment()
        self.calendar = equipment.calendar
        self._devices, self._clock = devices, clock
        self._events: queue.SimpleQueue[Request | Health | None] = queue.SimpleQueue()
        self._committer = Committer(journal, lambda: self._events.put(None))
        # On the disk's thread, advice would hold up every other page's reply.
        self._adviser = ThreadPoolExecutor(1, "advice")
        equipment = replace(equipment, meanwhile=self._committer.meanwhile, advising=self._adviser.submit)
        self._table = Table(journal, settings, equipment, clock(), self._publish)
        self._crew, self._thinker = Crew(self), Thinker(self.spawn)
        self._stopping = self.crashed = False
        self._retry_at = 0.0
        self._failing: set[str] = set()
        self._told_of_loss: str | None = None
        self._revision = journal.revision
        self.stage = Stage(self._table.scene(clock()))
        self.screen = SimulatedScreen(self.stage.stir)
        self.track = SimulatedTrack(self.stage.stir)
        self._screen_painter = outputs.ScreenPainter(self.stage)
        self._track_painter = outputs.TrackPainter(self.stage, settings, clock)
        self.lookout = Lookout(self.stage, self._see, load_reader)
        self.has_camera = devices.camera is not None
        self._page_camera, self._unwatched = PageCamera(), threading.Semaphore()

    def start(self) -> None:
        self._crew.start(self._devices, self._clock)
        if self.settings.web.enabled:
            self._crew.supervise("page's lights", lambda: self.track, self._track_painter.paint)
            self._crew.supervise("page's screen", lambda: self.screen, self._screen_painter.paint)
        self._crew.supervise("camera", self._devices.camera and self._open_camera, self.lookout.watch)

    def page_camera(self) -> PageCamera:
        """Where a page sends its frames. It is watched from the first time that it is asked for."""
        if self._unwatched.acquire(blocking=False):
            self._crew.supervise("webcam", lambda: self._page_camera, self.lookout.watch)
        return self._page_camera

    def _open_camera(self) -> Camera:
        assert self._devices.camera
        if self.settings.web.enabled:
            self.catch_up()  # the reader is slow to load, and the first light must not wait for it
        self.lookout.load()  # a camera that nothing can read is left off
        return self._devices.camera()

    def _see(self, hand: LyingHand | None) -> None:
        self._events.put(Request(partial(self._table.see, hand)))

    def tell(self, line: str) -> None:
        self._events.put(Request(partial(self._table.handle, line)))

    def ask(self, line: str) -> Reply | None:
        """The reply, once the step is on disk. None for a blank line, or when the daemon has stopped."""
        return self._wait_for(partial(self._table.handle, line))

    def take_step(self, commands: Commands, seen: Game) -> Reply | None:
        """Like `ask`, for commands that were worked out from this game. Refused if it has changed since."""
        return self._wait_for(partial(self._table.take_step, commands, seen))

    def allow_download(self) -> Reply | None:
        """Before the page gives out a backup. Refused while the board holds cards."""

        def work(now: float) -> Outcome:
            try:
                self.journal.note_download()
            except Refusal as refusal:
                return Outcome(Reply(self.journal.current.game, str(refusal), refusal.code))
            return Outcome(Reply(self.journal.current.game))

        return self._wait_for(work)

    def _wait_for(self, work: Callable[[float], Outcome]) -> Reply | None:
        answer: queue.SimpleQueue[Reply | None] = queue.SimpleQueue()
        self._events.put(Request(work, answer))
        while True:
            with suppress(queue.Empty):
                return answer.get(timeout=0.25)
            if self.stage.closed and answer.empty():
                return None

    def report(self, part: str, fault: str | None) -> None:
        """Say how a part is, from its own thread. Only a change is logged and shown."""
        if fault and part not in self._failing:
            self._failing.add(part)
            log.warning("No %s: %s", part, fault)
        elif not fault and part in self._failing:
            self._failing.remove(part)
            log.warning("Working again: %s.", part)
        else:
            return
        self._events.put(Health(part, fault))

    def catch_up(self) -> None:
        """Wait until the simulated outputs show every step that has been answered."""
        self._track_painter.catch_up()
        self._screen_painter.catch_up()

    def stop(self) -> None:
        """Safe from any thread, and from a signal handler."""
        self._stopping = True
        self._events.put(None)

    def spawn(self, name: str, work: Callable[[], None]) -> threading.Thread:
        """Run work beside the loop. If it crashes, the daemon stops, so that its service is restarted."""

        def guarded() -> None:
            try:
                work()
            except BaseException:
                log.exception("The %s thread crashed.", name)
                self.crashed = True
                self.stop()

        thread = threading.Thread(target=guarded, name=name, daemon=True)
        thread.start()
        return thread

    def run(self) -> None:
        """Serve until stopped, then leave the devices dark and the game saved."""
        notifier, committer = Notifier(), self._committer
        try:
            notifier.send("READY=1")
            committer.after_commit(lambda: None)  # a new file is laid out, and an old one upgraded
            while not self._stopping:
                now = self._clock()
                if not (self.journal.saved or committer.busy) and now >= self._retry_at:
                    committer.after_commit(lambda: None)
                committer.turn(now)
                self._show_storage()
                self._thinker.consider(self.journal.current.game)
                retry = None if self.journal.saved or committer.busy else self._retry_at
                deadlines = [self._table.deadline(now), notifier.feed_watchdog(now), retry]
                # Windows runs a signal's handler only when the wait ends, so it is never long.
                self._serve(min([now + 1, *(each for each in deadlines if each is not None)]) - now)
        finally:
            notifier.send("STOPPING=1")
            self._thinker.stop()
            self._adviser.shutdown(wait=False)
            committer.finish()
            self.stage.close()
            self._crew.join()

    def _serve(self, seconds: float) -> None:
        """Apply one event and show it at once. Its reply waits for its commit."""
        try:
            event = self._events.get(timeout=max(0, seconds))
        except queue.Empty:
            return
        now, cue = self._clock(), None
        if isinstance(event, Request):
            self._committer.last_query = None
            try:
                outcome = event.work(now)
            except NotReadYet as waiting:
                waiting.reading.add_done_callback(lambda _: self._events.put(event))
                return
            self._committer.after_commit(
                partial(self._answer, event, outcome.reply, self._committer.last_query)
            )
            cue = outcome.cue
        elif event:
            cue = self._note_health(event)
        self._publish(now, cue)
        if self._table.controls.wants_shut_down:
            self._table.controls.wants_shut_down = False
            self._committer.after_commit(self._shut_down)

    def _publish(self, now: float, cue: Cue | None = None) -> None:
        paced = self._table.tick(now)
        scene = self._table.scene(now)
        if self._committer.busy_for(now) > STUCK_SECONDS:
            scene = replace(scene, saved=False)
        self.stage.publish(scene, paced or cue)

    def _answer(self, request: Request, reply: Reply | None, query: Future[object] | None) -> None:
        """A press that had the history looked up is answered with what was found."""
        if request.answer:
            self._show_storage()
            if reply and query and isinstance(refusal := query.exception(), Refusal):
                reply = replace(reply, text=str(refusal), error=refusal.code)
            elif reply and query and not reply.error and isinstance(query.result(), Reaction):
                reply = replace(reply, text=self.stage.scene.panel.read_out())
            request.answer.put(reply and reply.on_disk(self.journal.saved))

    def _show_storage(self) -> None:
        now = self._clock()
        if self._committer.busy:
            self._retry_at = now + self.settings.timings.retry_seconds
        if (loss := self.journal.loss) and loss != self._told_of_loss:
            self._told_of_loss = loss
            # Long enough for someone who plugged the board in and went to fetch the cards.
            self._table.controls.announce(loss, now, 300)
        if self._revision != self.journal.revision:
            self._revision = self.journal.revision
            self.stage.stir()  # open pages read the history again
        self._publish(now)

    def _shut_down(self) -> None:
        self._table.controls.announce("Shutting down. To play again, switch off and on.", self._clock())
        self._publish(self._clock())
        try:
            if self._devices.power_off:
                self._devices.power_off()
        except Exception as error:
            log.warning("%s", error)
            self._table.controls.announce(
                "The Pi would not shut down. The service's log says why.", self._clock()
            )

    def _note_health(self, health: Health) -> Cue | None:
        if health.fault is None:
            del self._table.faults[health.part]
            return None
        self._table.faults[health.part] = health.fault
        return self._table.cue("fault", f"No {health.part}.") if health.part != "voice" else None
