"""Real releases, installed by their own installers, are updated and gone back to."""

import json

from pegboard.version import VERSION
from tests.machine.pi import SETTINGS, eventually

HISTORY = "runuser -u pegboard -- pegboard history --json --state-dir /var/lib/pegboard"
PROGRAM = "readlink /usr/local/bin/pegboard"
FORMAT = "od -An -tu1 -j63 -N1 /var/lib/pegboard/pegboard.db"
# lgpio's polling and the lights' frames would slow each install.
QUIET = """
names = {red = "Ada", blue = "Bo"}
buttons.enabled = false
buzzer.enabled = false
track.driver = "none"
"""
# A release that upgrades the store, spoils it, tells systemd that it is ready, and then dies.
MAKE_BROKEN_ZIP = """
mkdir broken; cp -R current/{pyproject.toml,README.md,LICENSE,pegboard,systemd} broken
spoil='import sqlite3; sqlite3.connect(directory \\/ "pegboard.db").executescript("DELETE FROM results")'
die='import threading; threading.Timer(3, os.abort).start()'
sed -i "s/^        daemon.run()/        $spoil; $die; daemon.run()/" broken/pegboard/launch.py
grep -q os.abort broken/pegboard/launch.py
python3 -m zipfile -c broken.zip broken
"""


def holds(new, old):
    """A release may add fields, but changes none."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_an_upgrade_from_the_first_release_in_mid_game_keeps_the_game(new_pi, released):
    with new_pi(released("first")) as pi:
        pi.power_on()
        pi.unpack_parcel()
        pi.shell(f'sed -i \'0,/red = ""/s//red = "Ada"/\' {SETTINGS}; systemctl restart pegboard')
        pi.await_buttons()
        for line in ("peg red 99", "peg red 22", "new dealer blue", "cut J", "play 7 8", "peg red 6"):
            before = pi.command(line)
        pi.await_board(red=6, blue=4)
        history, settings = json.loads(pi.shell(HISTORY)), pi.shell(f"cat {SETTINGS}")
        assert "Ada" in json.dumps(history)
        program = pi.shell(PROGRAM)

        assert "sudo reboot" not in pi.install("current")
        assert holds(eventually(pi.state, "the page"), before)
        assert pi.shell(PROGRAM) != program == pi.shell("readlink /opt/pegboard/previous/program")
        pi.qemu.agent("plug_in_pad", name="Numpad", claims_letters=False)  # the first release could open none
        eventually(lambda: "/dev/input/event" in pi.open_files(), "the pad to be taken")

        pi.power_on()  # with no shutdown first, so the new program must already be on the card
        pi.await_buttons()
        assert holds(pi.state(), before) and holds(json.loads(pi.shell(HISTORY)), history)
        assert pi.shell(f"cat {SETTINGS}") == settings
        pi.press("undo")
        pi.await_board(red=0, blue=4)
        pi.command("play 9")  # a run of three, on the cards that were laid before the upgrade
        pi.await_board(red=3, blue=4)


def play(pi, *lines):
    return [pi.command(line) for line in lines][-1]


def results(pi):
    """Each game's winner and scores."""
    games = json.loads(pi.shell(HISTORY))
    return [(game["winner"], list(game["scores"].values())) for game in games]


def test_a_board_survives_a_broken_update_is_updated_and_goes_back(new_pi, released):
    def assert_as_before_the_update():
        assert eventually(pi.state, "the page") == before
        assert [pi.shell(each) for each in (HISTORY, PROGRAM, FORMAT)] == [history, program, "2"]
        assert pi.shell(f"cat {SETTINGS} /etc/systemd/system/pegboard.service") == files

    with new_pi(released("unnumbered")) as pi:
        pi.power_on()
        pi.unpack_parcel()
        pi.configure(QUIET)
        play(pi, "peg blue 95", "peg red 99", "peg red 22", "new", "peg blue 99", "peg blue 22")
        before = play(pi, "new dealer blue", "cut J", "play 7 8", "peg red 6")
        history, program, earlier = pi.shell(HISTORY), pi.shell(PROGRAM), results(pi)
        files = pi.shell(f"cat {SETTINGS} /etc/systemd/system/pegboard.service")
        assert earlier == [("red", [121, 95]), ("blue", [0, 121]), (None, [6, 4])]

        pi.at_length(MAKE_BROKEN_ZIP)
        said = pi.at_length("! bash current/systemd/install.sh broken.zip 2>&1")
        assert "did not start" in said and "It is back, with its games and settings" in said
        assert_as_before_the_update()
        assert pi.shell("ls /opt/pegboard/venv-*/bin/pegboard") == program

        # As the guide of that release had it: a newer copy is unpacked over the old one.
        pi.at_length("cp -R current/. unnumbered; test -e unnumbered/pegboard/hand_entry/owner.py")
        assert f"Pegboard {VERSION} is installed" in pi.install("unnumbered")
        listing = "find pegboard -type f ! -name '*.pyc' | sort"
        installed = pi.shell(f"cd $(dirname $({PROGRAM}))/../lib/*/site-packages; {listing}")
        assert set(installed.split()) <= set(pi.shell(f"cd /home/pi/current; {listing}").split())
        assert eventually(pi.state, "the page")["scores"] == before["scores"] and results(pi) == earlier
        play(pi, "play 9", "new", "peg blue 70", "peg red 99", "peg red 22")
        assert results(pi)[-1] == ("red", [121, 70])
        pi.shell(f"cp $(dirname $({PROGRAM}))/../share/pegboard/*.whl '/home/pi/pegboard (1).whl'")
        pi.shell(f"printf '[camera]\\ndriver = \"none\"\\n' >>{SETTINGS}")  # which the old one refuses

        assert "Games finished since then: 1" in pi.at_length("pegboard go-back")
        pi.power_on()  # from the wall
        assert_as_before_the_update()
        play(pi, "peg blue 99", "peg blue 18")

        pi.install("current", "'pegboard (1).whl'")
        found = results(pi)
        assert len(found) == 4 and found[:2] == earlier[:2] and ("blue", [6, 121]) in found
        assert ("red", [121, 70]) in found
