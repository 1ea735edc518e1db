"""What is imported before the first light, and what after it."""

import subprocess
import sys

from pegboard.launch import AFTER_THE_FIRST_LIGHT

SCRIPT = """
import importlib, sys
import pegboard.cli, pegboard.launch
from pegboard.journal.journal import Journal
from pegboard.table.table import Table

table = Table(Journal())
table.scene(0)
print(*sys.modules)
for module in pegboard.launch.AFTER_THE_FIRST_LIGHT:
    importlib.import_module(module)
loaded = set(sys.modules)
for key in "red+2 7 8 8 9 K blue+1 menu back undo".split():
    assert not table.handle(f"press {key}", 1).reply.error
print(*(name for name in set(sys.modules) - loaded if name.startswith("pegboard")))
"""


def test_the_first_light_waits_for_no_other_screen_and_a_press_for_no_import():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)
    at_the_first_light, by_presses = (set(line.split()) for line in done.stdout.splitlines())
    assert not at_the_first_light & {*AFTER_THE_FIRST_LIGHT, "pegboard.controls.screens.tray", "PIL", "flask"}
    assert not by_presses
