"""The command line. Each command imports what it needs, so that the board lights up soon."""

import io
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import click
import msgspec

from pegboard import installer
from pegboard.cards.refusals import Refusal
from pegboard.coach import terminal
from pegboard.game.house import CLUB_POINTS, POINTS, HouseRules, Points, worth_of
from pegboard.game.values import replace
from pegboard.journal.database import Database
from pegboard.journal.faults import StorageError
from pegboard.language.lines import read_lines
from pegboard.settings.sections import Settings
from pegboard.version import VERSION


class Mistake(click.ClickException):
    exit_code = 2


def _usual_directory() -> Path:
    from platformdirs import user_data_path

    return user_data_path("pegboard", appauthor=False)


_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_config_option = click.option("--config", type=click.Path(path_type=Path), help="A TOML settings file.")
_state_option = click.option(
    "--state-dir",
    type=click.Path(path_type=Path, file_okay=False, resolve_path=True),
    default=_usual_directory,
    help="Where games are kept. By default, your usual data folder.",
)


def _day_option(flag: str, name: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Its value is text, as the history has its days."""

    def as_text(_context: object, _option: object, moment: Any) -> str | None:
        return moment.date().isoformat() if moment else None

    day = click.DateTime(["%Y-%m-%d"])
    return click.option(flag, name, type=day, metavar="YYYY-MM-DD", callback=as_text, help=help)


def _daemon_options(command: Callable[..., None]) -> Callable[..., None]:
    serial = click.option("--serial", metavar="PORT", help="The keypad's serial port.")
    port = click.option("--port", type=click.IntRange(0, 65535), help="The page's port; 0 picks a free one.")
    return _config_option(_state_option(serial(port(command))))


@contextmanager
def _as_mistakes(*kinds: type[Exception]) -> Iterator[None]:
    try:
        yield
    except kinds as error:
        raise Mistake(str(error)) from error


def _settings(config: Path | None, serial: str | None = None, port: int | None = None) -> Settings:
    settings = Settings()
    if config:
        from pegboard.settings.file import SettingsError, load_settings

        with _as_mistakes(SettingsError):
            settings = load_settings(config)
    keypad = settings.keypad if serial is None else replace(settings.keypad, port=serial)
    return replace(
        settings, keypad=keypad, web=settings.web if port is None else replace(settings.web, port=port)
    )


def _usual_worth(config: Path | None, state_dir: Path) -> tuple[int, int, int]:
    """The match points of this settings file, or else of the one that the board last ran with."""
    if config:
        return _settings(config).match.worth
    return Database(state_dir).read_start().preferences.usual_worth


def _lines(file: BinaryIO) -> Iterator[tuple[int, str]]:
    with _as_mistakes(OSError):
        yield from enumerate(read_lines(file), 1)


class Program(click.Group):
    def main(self, *arguments: Any, **named: Any) -> Any:
        """Click is quiet about a closed pipe, but not about a full disk."""
        try:
            return super().main(*arguments, **named)
        except OSError as error:
            click.echo(f"Error: {error.strerror or error}.", err=True)
            os._exit(2)  # Python would try to write the rest again as it exits


@click.group(cls=Program, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="pegboard")
def main() -> None:
    """An electronic cribbage board. Start with `pegboard sim`."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name must not crash a console that cannot show it
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # input that was closed is empty


@main.command()
@_daemon_options
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
@click.option(
    "--camera",
    type=click.Path(path_type=Path, dir_okay=False),
    help="A picture for the simulated camera, which follows the file as it changes.",
)
def sim(
    config: Path | None,
    state_dir: Path,
    serial: str | None,
    port: int | None,
    no_browser: bool,
    camera: Path | None,
) -> None:
    """Run the board on simulated hardware."""
    from pegboard.drivers.plugged import laptop_devices
    from pegboard.launch import launch
    from pegboard.web.address import PortError

    settings = _settings(config, serial, port)
    with _as_mistakes(StorageError, PortError):
        devices = laptop_devices(settings, camera)
        sys.exit(launch(settings, state_dir, devices, needs_page=True, open_browser=not no_browser))


@main.command()
@_daemon_options
def run(config: Path | None, state_dir: Path, serial: str | None, port: int | None) -> None:
    """Run the board on a Raspberry Pi."""
    from pegboard.drivers.pi import pi_model
    from pegboard.drivers.real import real_devices
    from pegboard.launch import launch

    settings = _settings(config, serial, port)
    on_pins = settings.buttons.enabled or settings.buzzer.enabled
    on_buses = settings.screen.driver != "none" or settings.track.driver == "spi"
    if (on_pins or on_buses) and not (pi_model() or os.environ.get("GPIOZERO_PIN_FACTORY")):
        raise Mistake("This is not a Raspberry Pi. Use `pegboard sim`, the same board on simulated hardware.")
    with _as_mistakes(StorageError):
        sys.exit(launch(settings, state_dir, real_devices(settings), needs_page=False))


@main.command()
@_config_option
@click.option("--interactive", "-i", is_flag=True, help="Also try each light, button and key.")
@click.option("--aim", is_flag=True, help="Also help to aim the camera at the mat.")
@click.option(
    "--state-dir",
    type=click.Path(path_type=Path, file_okay=False, resolve_path=True),
    help="Where games are kept. By default the service's folder, or else your usual one.",
)
def doctor(config: Path | None, interactive: bool, aim: bool, state_dir: Path | None) -> None:
    """Check the Pi and each part, and say how to mend what is wrong."""
    from pegboard.doctor import run_doctor

    sys.exit(run_doctor(_settings(config), interactive, state_dir=state_dir, aim=aim))


@main.command()
@click.argument("cards", nargs=-1, required=True)
@click.option("--crib", is_flag=True, help="Count it as a crib.")
@click.option("--claim", type=click.IntRange(min=0), help="Check this count.")
@click.option("--five-card", is_flag=True, help="Count a hand of three cards and the starter.")
@_json_option
def count(cards: tuple[str, ...], crib: bool, claim: int | None, five_card: bool, as_json: bool) -> None:
    """Count a hand: four CARDS and the starter. With -, one hand for each line of input."""
    from pegboard.game.actions.showing import judge
    from pegboard.game.people import Names
    from pegboard.language.narration import describe_count
    from pegboard.language.reading import read_hand, without_comment
    from pegboard.table.replies import count_json

    piped, rules = cards == ("-",), HouseRules(cards=5 if five_card else 6)
    status = 0
    for number, line in _lines(sys.stdin.buffer) if piped else [(0, " ".join(cards))]:
        try:
            if not (text := without_comment(line)) and piped:
                continue
            hand = read_hand(text, rules)
            hand = replace(hand, crib=crib or hand.crib, claim=claim if hand.claim is None else hand.claim)
            verdict = judge(hand, hand_size=rules.hand_size)
        except Refusal as refusal:
            cause = f"{refusal} (line {number})" if piped else str(refusal)
            status = max(status, 1 if refusal.code == "rule" else 2)
            if as_json:
                click.echo(json.dumps({"error": refusal.code, "text": cause}))
            else:
                click.echo(f"err {refusal.code} {cause}", err=not piped)
        else:
            status = max(status, int(verdict.claim not in (None, verdict.count.total)))
            text = describe_count(verdict, Names())
            click.echo(json.dumps(count_json(verdict) | {"text": text}) if as_json else text)
    sys.exit(status)


@main.command()
@click.argument("photos", metavar="PHOTO...", nargs=-1, required=True)
@_json_option
def see(photos: tuple[str, ...], as_json: bool) -> None:
    """Read the cards in each PHOTO. With -, standard input."""
    from pegboard.sight.installed import HOW_TO_GET_IT, reader_is_installed

    if not reader_is_installed():
        raise Mistake(HOW_TO_GET_IT)
    from pegboard.sight.pictures import MOST_BYTES, BadPicture, open_picture
    from pegboard.sight.reader import Reader
    from pegboard.sight.telling import sighting_in_words, sighting_json

    reader, status = Reader(), 0
    for photo in photos:
        name = click.format_filename(photo)
        try:
            with click.open_file(photo, "rb") as file:
                sighting = reader.read(open_picture(file.read(MOST_BYTES + 1)))
        except (BadPicture, OSError) as error:
            cause, status = f"{error.strerror}." if isinstance(error, OSError) else str(error), 2
            click.echo(f"{name}: {cause}", err=True)
            if as_json:
                click.echo(json.dumps({"file": name, "error": "picture", "text": cause}))
        else:
            line = json.dumps({"file": name} | sighting_json(sighting))
            click.echo(line if as_json else f"{name}: {sighting_in_words(sighting)}")
    sys.exit(status)


@main.command()
@click.argument("file", type=click.File("rb"))
@_json_option
def replay(file: BinaryIO, as_json: bool) -> None:
    """Run a FILE of commands on a fresh board, and store nothing. With -, standard input."""
    from pegboard.journal.journal import Journal
    from pegboard.table.table import Table

    table = Table(Journal())
    refused = False
    for number, line in _lines(file):
        if reply := table.handle(line, now=0).reply:
            if reply.error:
                refused = True
                reply = replace(reply, text=f"{reply.text} (line {number})")
            click.echo(json.dumps(reply.as_json()) if as_json else reply.as_line())
    sys.exit(int(refused))


@main.command()
@_state_option
@_json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print the games, or the card, for a spreadsheet.")
@click.option("--matches", "view", flag_value="matches", help="List the matches and their results.")
@click.option("--head-to-head", "view", flag_value="head to head", help="Give each pair's results.")
@click.option("--card", "view", flag_value="card", help="Rank the players of one day, by default the last.")
@_day_option("--day", "day", "The card's day.")
@_day_option("--from", "first", "The first day of the standings.")
@_day_option("--to", "last", "Their last day.")
@click.option(
    "--points",
    type=click.Choice(POINTS),
    default="club",
    help="The card's game points: a club's 2 for a win and 3 for a skunk, the settings', or 1 for any win.",
)
@_config_option
def history(
    state_dir: Path,
    as_json: bool,
    as_csv: bool,
    view: str | None,
    day: str | None,
    first: str | None,
    last: str | None,
    points: Points,
    config: Path | None,
) -> None:
    """List past games, oldest first, and each player's record."""
    from pegboard.journal import club, report, spreadsheet, standings
    from pegboard.journal.history import History

    if day and (first or last):
        raise Mistake("Give either --day, or --from and --to.")
    first, last = day or first, day or last
    if first and last and first > last:
        raise Mistake(f"--from {first} is after --to {last}.")
    view = "card" if first or last else view
    if as_csv and (as_json or view not in (None, "card")):
        raise Mistake("--csv gives the games or the card, and goes with no other view.")
    past, rows = History(state_dir), list[object]()
    with _as_mistakes(StorageError):
        games = past.every_game()
        if view == "card":
            worth = worth_of(points, _usual_worth(config, state_dir) if points == "usual" else CLUB_POINTS)
            card = (
                standings.standings(games, first, last, worth)
                if first or last
                else standings.last_card(games, worth)
            )
            if as_csv:
                return click.echo(spreadsheet.standings_csv(card.lines), nl=False)
            rows, lines = [*card.lines], report.card_lines(card)
        elif as_csv:
            return click.echo(spreadsheet.as_csv(games), nl=False)
        elif view == "matches":
            rows, lines = [*(matches := club.matches(games))], report.match_lines(matches)
        elif view:
            rows, lines = [*(pairs := club.head_to_head(games))], report.rivalry_lines(pairs)
        else:
            rows, lines = [*games], [] if as_json else report.report(games, past.players())
    return click.echo(json.dumps(msgspec.to_builtins(rows)) if as_json else "\n".join(lines))


@main.command("import")
@click.argument("file", type=click.File("rb"))
@_state_option
def import_results(file: BinaryIO, state_dir: Path) -> None:
    """Add the results in a CSV FILE: all of them, or none. It works beside a running board.

    The file is the board's own, or has the columns date, winner, winner_score, loser and loser_score.
    """
    from pegboard.journal import importing
    from pegboard.journal.wording import counted

    with _as_mistakes(Refusal, StorageError):
        sheet = importing.read_sheet(file)
        added = importing.import_into(state_dir, sheet)
    known = f" The board had {len(sheet) - added:,} already." if added < len(sheet) else ""
    click.echo(f"Added {counted(added, 'result')}.{known}")


@main.command()
@click.argument("game", metavar="[ID]", type=click.IntRange(min=0), required=False)
@_state_option
def export(game: int | None, state_dir: Path) -> None:
    """Print one game, the latest by default, as a file for `replay`."""
    from pegboard.board.export import export as export_lines
    from pegboard.journal.history import History

    with _as_mistakes(StorageError):
        steps = History(state_dir).steps(game)
    if not steps:
        which = "stored game" if game is None else f"game {game}"
        raise Mistake(f"There is no {which} in {state_dir}. `pegboard history` lists them.")
    click.echo("\n".join(export_lines(steps)))


@main.command()
@click.argument("file", type=click.Path(path_type=Path, dir_okay=False))
@_state_option
def backup(file: Path, state_dir: Path) -> None:
    """Copy everything that is stored to one FILE. It works beside a running board."""
    from pegboard.journal.backups import back_up

    with _as_mistakes(StorageError):
        loss = back_up(state_dir, file)
    if loss:
        click.echo(f"The store is damaged, and the board will mend it. {loss}", err=True)
    click.echo(f"Everything {'that can be read ' if loss else ''}in {state_dir} is backed up to {file}.")


@main.command()
@click.argument("file", type=click.Path(path_type=Path, exists=True, dir_okay=False))
@_state_option
@click.option("--salvage", is_flag=True, help="If FILE is damaged, restore what can be read of it.")
def restore(file: Path, state_dir: Path, salvage: bool) -> None:
    """Put back the games in FILE, and keep those that they replace. Stop the board first."""
    from pegboard.journal import restoring
    from pegboard.journal.lock import holding

    with _as_mistakes(StorageError), holding(state_dir):
        kept, loss = restoring.restore(state_dir, file, salvage)
    click.echo(f"What can be read of {file} is restored. {loss}" if loss else f"{file} is restored.")
    if kept:
        click.echo(f"What it replaced is kept as {kept}.")


main.add_command(terminal.discard)
main.add_command(terminal.chances)
main.add_command(installer.update)
main.add_command(installer.go_back)
main.add_command(installer.setup)
