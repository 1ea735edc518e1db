"""Updating and going back. The machine test does both with real releases and a real systemd."""

import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from pegboard.journal.database import Database
from pegboard.journal.importing import read_sheet
from pegboard.journal.journal import Journal
from pegboard.table.table import Table
from systemd.games_since import list_games_since
from tests.service.scratch import CLONE, SYSTEMCTL, SYSTEMD, ScratchPi

STORE = '"$PEGBOARD_ROOT/var/lib/pegboard/pegboard.db"'
SETTINGS = '"$PEGBOARD_ROOT/etc/pegboard/settings.toml"'
OLD = f"""case $1 in
history | run) ! grep -q newer {STORE} ;;
doctor) ! grep -q camera {SETTINGS} || exit 2 ;;
esac"""
MIGRATES = f'[ "$1" != run ] || {{ echo newer >{STORE}; touch {STORE}-wal "$(dirname {STORE})/token"; }}'
OURS = '[names]\nred = "Ada"\n'


pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A board that has run 0.9 for a while, and a copy of its files."""
    pi = ScratchPi(tmp_path_factory.mktemp("pi"))
    pi.store = pi.write("var/lib/pegboard/pegboard.db", "older games")
    pi.write("etc/pegboard/settings.toml", OURS)
    pi.install(pi.release("0.9", OLD))
    pi.reboot()
    return pi, shutil.copytree(pi.folder, tmp_path_factory.mktemp("as installed") / "pi", symlinks=True)


@pytest.fixture
def pi(installed):
    pi, copy = installed
    shutil.rmtree(pi.folder)
    shutil.copytree(copy, pi.folder, symlinks=True)
    return pi


def running(pi):
    return (pi.command.resolve().parents[1] / "lib/python3/site-packages/pegboard/acts").read_text()


def names_in(folder):
    return sorted(path.name.partition("-")[0] for path in folder.iterdir())


def another(pi, number, acts):
    """A release with a unit of its own."""
    release = pi.release(number, acts)
    with (release / "systemd/pegboard.service").open("a") as unit:
        unit.write(f"# {number}\n")
    return release


@pytest.mark.parametrize("kind", ["zip", "whl"])
def test_an_archive_is_installed_by_its_own_installer_whatever_its_name(pi, kind):
    new, archive = another(pi, "2.0", ""), pi.folder / f"my download (1).{kind}"
    with zipfile.ZipFile(archive, "w") as packed:
        for file in (path.relative_to(new) for path in new.rglob("*") if path.is_file()):
            if kind == "zip":
                packed.write(new / file, f"pegboard-main/{file}")
            elif file.parts[0] == "systemd":
                packed.write(new / file, f"pegboard-2.0.data/data/share/pegboard/{file}")
            elif file.parts[0] == "pegboard":
                packed.write(new / file, file)
        if kind == "whl":
            packed.writestr("pegboard-2.0.dist-info/METADATA", "")
    assert "Pegboard 2.0 is installed" in pi.setup(archive.name).stdout
    assert pi.files()["etc/systemd/system/pegboard.service"].endswith(b"# 2.0\n")
    assert (pi.store.read_text(), pi.settings.read_text()) == ("older games", OURS)
    assert not list(pi.folder.glob("tmp*"))
    if kind == "whl":
        assert any(call.endswith("/pegboard-2.0-py3-none-any.whl[pi,sight]") for call in pi.calls())


def test_what_is_no_release_changes_nothing(pi):
    before, unnumbered = pi.files(), pi.release("0.1.0")
    shutil.rmtree(unnumbered / "systemd/steps")
    (pi.folder / "half.zip").write_bytes(b"PK\x03\x04")
    for source, said in {
        "missing.zip": "there is no missing.zip",
        "half.zip": "could not unpack",
        pi.root / "etc": "holds no Pegboard",
        unnumbered: "go-back",
        "--go-back": "no earlier version",
    }.items():
        assert said in pi.setup(source, status=1).stderr
    assert pi.files() == before


@pytest.mark.parametrize(
    "failure",
    [
        '[ "$1" != run ]',
        '[ "$1" != run ] || echo 2 >pid',
        '[ "$1" != run ] || kill "$(ps -o ppid= -p $PPID)"',
    ],
    ids=["never starts", "crashes and is revived", "installer is killed"],
)
def test_a_version_that_does_not_start_gives_way_to_the_old_one_with_its_store(pi, failure):
    pi.program("systemctl", f'[ "$1" != show ] || {{ cat pid; echo 1 >pid; }}\n{SYSTEMCTL}')
    (pi.folder / "pid").write_text("1\n")
    before = pi.files()
    broken = another(pi, "2.0", f"{MIGRATES}\necho '[camera]' >>{SETTINGS}\n{failure}")
    said = pi.install(installer=broken / "systemd/install.sh", status=-15 if "kill" in failure else 1).stderr
    assert "Pegboard 0.9 is being put back" in said and "It is back, with its games" in said
    assert pi.files() == before


def test_moves_that_a_kill_left_in_the_log_come_back_too(pi, tmp_path):
    with closing(sqlite3.connect(tmp_path / "live.db", isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE steps (n); INSERT INTO steps VALUES (29)")
        for suffix in ("", "-wal"):
            shutil.copy(f"{tmp_path}/live.db{suffix}", f"{pi.store}{suffix}")
    pi.setup(pi.release("2.0", f'{MIGRATES}\n[ "$1" != run ]'), status=1)
    with closing(sqlite3.connect(pi.store)) as db:
        assert db.execute("SELECT n FROM steps").fetchall() == [(29,)]


def test_with_no_room_for_a_backup_the_old_version_plays_on(pi):
    pi.write("var/backups/pegboard", "no folder can be made here")
    before = pi.files()
    assert "could not back up" in pi.setup(pi.clone, status=1).stderr
    assert pi.files() == before and "pegboard run" in pi.calls()


def test_an_update_that_changes_the_boot_settings_is_still_tried(pi):
    broken = pi.release("2.0", '[ "$1" != run ]')
    (broken / "systemd/config.txt").write_text("dtparam=audio=off")
    assert "It is back, with its games" in pi.setup(broken, status=1).stderr


def test_going_back_keeps_newer_games_and_settings_that_the_old_version_can_read(pi):
    before = pi.files()
    pi.setup(another(pi, "2.0", ""))
    pi.setup()  # neither the same program again nor a failed update costs the way back
    pi.setup(pi.release("3.0", '[ "$1" != run ]'), status=1)
    pi.store.write_text("older games, and more")
    pi.settings.write_text(OURS + 'blue = "Bo"')
    assert "Pegboard 0.9 is back" in pi.setup("--go-back").stdout and "pegboard run" in pi.calls()
    assert pi.files() == before | {
        "var/lib/pegboard/pegboard.db": b"older games, and more",
        "etc/pegboard/settings.toml": f'{OURS}blue = "Bo"'.encode(),
    }


def test_what_the_old_version_cannot_read_is_set_aside_and_its_results_return_once(pi):
    pi.venv_program("python", 'case "$*" in *games_since.py*) echo sheet >"$last"; echo 1; esac')
    new = pi.release("2.0", f'{MIGRATES}\n[ "$1" != import ] || cat >>imported')
    pi.setup(new)
    pi.settings.write_text("[camera]")
    said = pi.setup("--go-back").stdout
    assert "cannot read today's games" in said and "Games finished since then: 1" in said
    assert (pi.store.read_text(), pi.settings.read_text()) == ("older games", OURS)
    assert [file.name for file in pi.store.parent.iterdir()] == ["pegboard.db"]
    (aside,) = (pi.root / "var/backups/pegboard").iterdir()
    assert [(aside / name).read_text() for name in ("pegboard.db", "settings.toml")] == [
        "newer\n",
        "[camera]",
    ]
    pi.setup(new)
    pi.setup()
    assert (pi.folder / "imported").read_text() == "sheet\n" and aside.exists()


def test_the_sheet_has_the_games_since_the_update_and_no_renamed_older_one(tmp_path):
    older, newer, sheet = tmp_path / "older", tmp_path / "newer", tmp_path / "waiting.csv"

    def play(*lines):
        with closing(Database(newer)) as database:
            table = Table(journal := Journal(database))
            assert not any(table.handle(line, 0).reply.error for line in lines)
            journal.commit()

    newer.mkdir()
    play("name red Ada", "peg red 99", "peg red 22", "new", "peg blue 99")
    shutil.copytree(newer, older)
    assert list_games_since(older, newer, sheet) == 0 and not sheet.exists()
    play('rename "Ada" "Zoë"', "peg blue 22", "new", "peg red 5")
    assert list_games_since(older, newer, sheet) == 1
    with sheet.open("rb") as file:
        assert [(result.names[0], result.scores) for result in read_sheet(file)] == [("Zoë", (0, 121))]


def test_only_the_last_version_is_kept(pi):
    pi.setup(pi.release("2.0"))
    pi.setup(pi.release("3.0"))
    assert names_in(pi.root / "opt/pegboard") == ["previous", "raised", "venv", "venv"]
    assert names_in(pi.root / "var/backups/pegboard") == ["before"]
    pi.setup("--go-back")
    assert "version 2.0" in running(pi)


def test_a_folder_that_was_unpacked_over_an_older_one_installs_none_of_its_files(pi):
    for retired in ("pegboard/rules/__init__.py", "pegboard/config.py"):
        pi.write(pi.clone / retired, "")
    pi.install()
    installed = pi.command.resolve().parents[1] / "lib/python3/site-packages/pegboard"
    assert names_in(installed) == ["acts", "settings.example.toml"]


def test_every_file_that_was_ever_deleted_is_listed_as_retired():
    retired = set((SYSTEMD / "retired.txt").read_text().splitlines()[1:])
    assert not [name for name in retired if (CLONE / name).exists()], "take these out of systemd/retired.txt"
    if not (shutil.which("git") and (CLONE / ".git").exists()):
        pytest.skip("this is no clone")
    question = [
        "git",
        "log",
        "--no-renames",
        "--diff-filter=D",
        "--name-only",
        "--format=",
        "pegboard",
        "systemd",
    ]
    deleted = set(subprocess.check_output(question, cwd=CLONE, text=True).split())
    missing = [name for name in deleted - retired if not (CLONE / name).exists()]
    assert not missing, "add these to systemd/retired.txt"
