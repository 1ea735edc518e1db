"""Putting a daemon together for `sim` and `run`, which differ only in their devices."""

import importlib
import logging
import os
import signal
import sys
from contextlib import closing, nullcontext, suppress
from functools import partial
from pathlib import Path

from pegboard.board.equipment import Equipment
from pegboard.daemon.inputs import serve_standard_input, unbuffered
from pegboard.daemon.loop import Daemon
from pegboard.drivers.interfaces import Devices
from pegboard.drivers.mounts import LASTING_STORAGE, memory_fault
from pegboard.drivers.pi import pi_model
from pegboard.drivers.plugged import with_keypad_and_voice
from pegboard.journal.backups import BackupKeeper
from pegboard.journal.calendar import Calendar
from pegboard.journal.database import Database
from pegboard.journal.history import History
from pegboard.journal.journal import Journal
from pegboard.journal.lock import holding
from pegboard.language.narration import standing
from pegboard.settings.sections import Settings
from pegboard.web.address import Address, PortError

log = logging.getLogger(__name__)

SWITCH_SECONDS = 0.001  # how long a press may have to wait for a busy thread to let go
# What presses need and the first light does not. The code that uses these imports them where it does so.
AFTER_THE_FIRST_LIGHT = (
    "pegboard.controls.screens.just_counted",
    "pegboard.controls.screens.menu",
    "pegboard.controls.screens.seen_tray",
    "pegboard.table.errands",
)


def launch(
    settings: Settings, directory: Path, devices: Devices, needs_page: bool, open_browser: bool = False
) -> int:
    """Run until stopped, and return the exit status. A real board plays on without its page."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    sys.setswitchinterval(SWITCH_SECONDS)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or NumPy spins on every core
    calendar = Calendar(has_own_clock=not pi_model())
    with holding(directory), closing(Database(directory, calendar.day)) as database:
        journal, history, address = Journal(database), History(directory), Address(settings.web)
        if settings.web.enabled:
            with nullcontext() if needs_page else suppress(PortError):
                address.listen()
        equipment = Equipment(
            settings.track.lanes if devices.track else 3,
            devices.power_off is not None,
            address.invitation if settings.web.enabled and address.needs_token else None,
            history.players,
            history.games,
            history.every_game,
            calendar=calendar,
            has_buttons=needs_page or settings.buttons.fitted,
            has_keypad=needs_page or bool(settings.keypad.port) or settings.usb_keypad.enabled,
            hotspot=settings.hotspot,
        )
        daemon = Daemon(settings, journal, with_keypad_and_voice(devices, settings), equipment)
        backups = BackupKeeper(directory, daemon.spawn, daemon.report)
        database.after_writing = backups.after_writing
        _stop_on_signals(daemon)
        daemon.start()
        daemon.report(LASTING_STORAGE, memory_fault(directory))
        url = address.local_url(journal.preferences.token)
        _write_line(url if settings.web.enabled else "The page is turned off in the settings.")
        for module in AFTER_THE_FIRST_LIGHT:  # now, so that no press pays for it
            importlib.import_module(module)
        if settings.web.enabled:
            daemon.spawn("page", partial(_serve_page, daemon, address, history, simulated=needs_page))
            if open_browser:
                daemon.spawn("browser", partial(_open_browser, url))
        daemon.spawn("standard input", partial(serve_standard_input, daemon.ask, _write_line))
        daemon.run()
        backups.close()
    if not journal.saved:
        scores = standing(journal.current.game)
        log.error("Stopped with moves that could not be saved, and are lost. The scores were: %s", scores)
    return 1 if daemon.crashed else 0 if journal.saved else 2


def _serve_page(daemon: Daemon, address: Address, history: History, simulated: bool) -> None:
    daemon.catch_up()  # the web stack is slow to load, and the first light must not wait for it
    from pegboard.web.routes import serve

    while not daemon.stage.closed:
        try:
            listener = address.listen()
        except PortError as error:
            daemon.report("page", str(error))
            daemon.stage.pause(daemon.settings.timings.retry_seconds)
        else:
            daemon.report("page", None)
            serve(daemon, address, history, listener, simulated)


def _stop_on_signals(daemon: Daemon) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):  # nohup stays nohup
            signal.signal(number, lambda *_: daemon.stop())
    if sys.platform != "win32":
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # started with &, a read of the terminal would pause it


def _write_line(line: str) -> None:
    if sys.stdout:
        data = f"{line}\n".encode(sys.stdout.encoding, "replace")
        with suppress(OSError):  # nobody is reading any more, which stops nothing
            while data:
                data = data[unbuffered(sys.stdout).write(data) :]


def _open_browser(url: str) -> None:
    import webbrowser

    # With no desktop, webbrowser would start a text browser that takes over standard input.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        with suppress(webbrowser.Error, OSError):
            webbrowser.open(url)
