"""Check the page's scripts against the JSON shapes, and lint them: python -m tools.page_lint"""

import re
import subprocess
import sys
import zlib
from pathlib import Path

from tools.page_types import STATIC, declarations

ROOT = Path(__file__).parents[1]
PROGRAMS = ROOT / "node_modules" / ".bin"

# These are older than the checks, and have no types. Any edit changes the sum, and so ends the exemption.
LEFT_ALONE = {
    "practice.js": 0x5F6BCD5C,
    "race.js": 0xD3473111,
    "screen.js": 0xF420BFBF,
    "track.js": 0x82273CF8,
}


def is_left_alone(script: Path) -> bool:
    return LEFT_ALONE.get(script.name) == zlib.crc32(script.read_text("utf-8").encode())


def type_errors(exempt: set[str]) -> list[str]:
    """tsc checks every script that is imported, so its findings in the exempt ones are dropped."""
    shapes = ROOT / "build" / "page" / "shapes.d.ts"
    shapes.parent.mkdir(parents=True, exist_ok=True)
    shapes.write_text(declarations(), "utf-8")
    command = [str(PROGRAMS / "tsc"), "--checkJs", "--pretty", "false"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    errors = re.findall(r"^\S.*(?:\n .*)*", done.stdout, re.MULTILINE)  # a line, and its indented detail
    if done.returncode and not errors:
        return [f"tsc failed with status {done.returncode}."]
    return [error for error in errors if Path(error.partition("(")[0]).name not in exempt]


def main() -> int:
    scripts = sorted(STATIC.glob("*.js"))
    exempt = {script.name for script in scripts if is_left_alone(script)}
    checked = [script for script in scripts if script.name not in exempt]
    errors = type_errors(exempt)
    print(*errors, f"tsc: {len(errors)} errors in {len(checked)} scripts.", sep="\n", flush=True)
    linted = subprocess.run([PROGRAMS / "biome", "lint", "--error-on-warnings", *checked], cwd=ROOT)
    return 1 if errors or linted.returncode else 0


if __name__ == "__main__":
    sys.exit(main())
