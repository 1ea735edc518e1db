import filecmp
import io
import json
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from pegboard import launch
from pegboard.daemon.inputs import serve_standard_input
from pegboard.version import VERSION
from tests.rig import PEGBOARD, Sim, pegboard
from tests.seat import Seat

GAME = "# Café night\nnew to 61\n\nhand red 5H 5C 10S JD 5D  # naïve\npeg blue 4\n"
SAVED_AS = {
    "CRLF": GAME.replace("\n", "\r\n").encode(),
    "CR": GAME.replace("\n", "\r").encode(),
    "no last newline": GAME.rstrip().encode(),
    "BOM": GAME.encode("utf-8-sig"),
    "two files joined": GAME.replace("peg", "\ufeffpeg").encode("utf-8-sig"),
    "UTF-16": GAME.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + GAME).encode("utf-16-be"),
    "UTF-16 unmarked": GAME.encode("utf-16-le"),
    "UTF-32": GAME.encode("utf-32"),
    "Windows-1252 in comments": GAME.replace("night", "“night” …").encode("cp1252"),
    "Ctrl-Z at the end": GAME.encode() + b"\x1a",
    "tabs and non-breaking spaces": GAME.replace(" 5", "\t5").replace(" ", "\u00a0").encode(),
    "indented capitals": GAME.upper().replace("\n", " \n  ").encode(),
}


def test_count():
    done = pegboard("count", "JH", "5H 4S", "6C", "3H")
    assert done.returncode == 0 and "worth 9" in done.stdout and "one for his nob is nine" in done.stdout
    counted = json.loads(pegboard("count", "2H 4H 8H KH QS", "--json").stdout)
    assert (counted["total"], counted["items"]) == (
        4,
        [{"kind": "flush", "points": 4, "cards": ["2H", "4H", "8H", "KH"]}],
    )
    assert json.loads(pegboard("count", "2H 4H 8H KH QS", "--crib", "--json").stdout)["total"] == 0


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["7 8 8 9 K", "--claim", 12], 0),
        (["2 4 6 8 K plain", "--claim", 19], 0),
        (["7 8 8 9 K", "--claim", 8], 1),
        (["7 8 8 9 K", "--claim", 27], 1),
        (["7 8 8 9"], 2),
        ([""], 2),
        (["5H 5H 6 7 8"], 2),
        (["7 8 8 9 K", "--claim", "many"], 2),
    ],
)
def test_counts_exit_status(arguments, status):
    assert pegboard("count", *arguments).returncode == status


def test_count_goes_on_after_a_bad_line():
    done = pegboard("count", "-", "--json", stdin=b"2H 4H 8H KH QS\n\n5 5 12\n\xff\n2H 4H 8H KH QS crib\n")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line.get("total", line.get("error")) for line in lines] == [4, "cards", "syntax", 0]
    assert "line 3" in lines[1]["text"] and done.returncode == 2


def test_replay_goes_on_after_a_refused_line_and_names_it():
    done = pegboard("replay", "-", stdin="press red+5\npress red+5\npeg blé 2\nstate\n".encode("cp1252"))
    replies = done.stdout.splitlines()
    assert replies[2].startswith("err syntax") and "UTF-8" in replies[2] and "line 3" in replies[2]
    assert json.loads(replies[3][3:])["back_pegs"]["red"] == 0 and done.returncode == 1


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_game_file_however_it_was_saved(form, tmp_path):
    (tmp_path / "game.txt").write_bytes(SAVED_AS[form])
    done = pegboard("replay", tmp_path / "game.txt", "--json")
    scores = [tuple(json.loads(line)["state"]["scores"].values()) for line in done.stdout.splitlines()]
    assert (done.returncode, scores) == (0, [(0, 0), (21, 0), (21, 4)])


def test_mistakes_exit_2_and_name_the_cause(tmp_path):
    (tmp_path / "file").touch()
    sim = ["sim", "--no-browser", "--state-dir"]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, cause in [
            (["replay", tmp_path / "missing"], "missing"),
            (["replay", tmp_path], "directory"),
            (["export", "--state-dir", tmp_path], "no stored game"),
            (["export", 10**30, "--state-dir", tmp_path], "no game"),
            ([*sim, tmp_path / "file" / "under"], "Cannot keep games"),
            ([*sim, tmp_path, "--port", 70000], "--port"),
            ([*sim, tmp_path, "--port", taken.getsockname()[1]], "Cannot listen"),
            ([*sim, tmp_path, "--config", tmp_path / "missing"], "Cannot read the settings"),
        ]:
            done = pegboard(*arguments)
            assert done.returncode == 2 and cause in done.stderr, arguments


def test_history_and_export_beside_a_running_daemon(tmp_path):
    state = tmp_path / "state"
    assert json.loads(pegboard("history", "--json", "--state-dir", state).stdout) == [] and not state.exists()
    evening = """name red Zoë; new claims muggins; show 7 8 8 9 4 claim 8; show 4 5 6 K; show 2 3 Q K;
        peg red 60; hand red 5 5 5 J 5 nobs; hand blue 2 2 4 6 K; amend 1 to red; peg red 9;
        new; new to 61; peg blue 3; peg red 9; undo"""
    with Sim(state) as sim:
        assert all(sim.ask(line.strip()).startswith("ok") for line in evening.split(";"))
        games = json.loads(pegboard("history", "--json", "--state-dir", state).stdout)
        assert [{key: game[key] for key in ("target", "scores", "winner", "skunks")} for game in games] == [
            {"target": 121, "scores": {"red": 121, "blue": 8}, "winner": "red", "skunks": {"blue": "double"}},
            {"target": 61, "scores": {"red": 0, "blue": 3}, "winner": None, "skunks": {}},
        ]
        for game, which in zip(games, ([games[0]["id"]], []), strict=True):
            exported = pegboard("export", *which, "--state-dir", state).stdout
            replies = pegboard("replay", "-", "--json", stdin=exported.encode()).stdout.splitlines()
            assert json.loads(replies[-1])["state"]["scores"] == game["scores"]
        assert pegboard("history", "--state-dir", state).stdout.splitlines()[-2:] == [
            "Zoë: won 1 of 1; skunks 1 given, 0 suffered; streak won 1, best 1; best hand 29 (5 5 5 J 5); "
            "missed in claims 0; averages none until the board referees or plays a whole deal",
            "Blue: won 0 of 1; skunks 0 given, 1 suffered; streak lost 1, best 0; best hand 12 (7 8 8 9 4); "
            "missed in claims 4; averages none until the board referees or plays a whole deal",
        ]


def test_export_before_anyone_has_scored(tmp_path):
    with Sim(tmp_path / "state") as sim:
        sim.ask("new to 61")
        assert "new to 61 dealer red" in pegboard("export", "--state-dir", tmp_path / "state").stdout


def test_a_built_wheel_runs_with_its_font_and_page_and_nothing_for_the_pi(tmp_path):
    root, source = Path(__file__).parent.parent, tmp_path / "source"
    shutil.copytree(root / "pegboard", source / "pegboard")
    shutil.copytree(root / "systemd", source / "systemd", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(root / name, source)
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation"], cwd=source, check=True)
    zipfile.ZipFile(next((source / "dist").glob("*.whl"))).extractall(tmp_path / "site")
    installer = tmp_path / f"site/pegboard-{VERSION}.data/data/share/pegboard/systemd"
    for folder in (".", "steps"):
        assert filecmp.dircmp(root / "systemd" / folder, installer / folder).left_only == []
    start = "import sys; sys.modules.update(dict.fromkeys(['gpiozero', 'luma', 'lgpio', 'smbus2']))\n"
    start += "import pegboard.cli; assert 'site' in pegboard.__path__[0].split('/'); pegboard.cli.main()"
    with Sim(tmp_path / "state", command=[sys.executable, "-c", start], cwd=tmp_path / "site") as sim:
        assert sim.get("/api/screen.png").startswith(b"\x89PNG")
        assert f"This is Pegboard {VERSION}." in sim.get("/").decode()
        for file in (root / "pegboard/web/static").iterdir():
            assert sim.get(f"/static/{file.name}") == file.read_bytes()
        assert sim.log == ""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("count 7 8 8 9 K >/dev/full", 2, "Error: No space left on device.\n"),
        ("history --state-dir none >/dev/full", 2, "Error: No space left on device.\n"),
        ("--help >/dev/full", 2, "Error: No space left on device.\n"),
        ("count - <&-", 0, ""),
        ("replay - <&-", 0, ""),
        ("count 7 8 8 9 K >&-", 0, ""),
    ],
)
def test_a_full_disk_or_a_closed_stream_shows_no_traceback(line, status, said):
    done = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *PEGBOARD], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, said)


def test_standard_input_and_output_are_pythons_own_streams(monkeypatch):
    """On a Windows console those speak UTF-8, where the descriptors beneath them speak its code page."""
    typed, shown = io.BytesIO("name red José\r\n".encode()), io.BytesIO()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(typed), "utf-8"))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BufferedWriter(shown), "utf-8"))
    serve_standard_input(Seat().send, launch._write_line)
    assert shown.getvalue().decode() == 'ok Red is called "José".\n'
