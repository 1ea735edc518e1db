"""A scratch root laid out like Raspberry Pi OS, whose system programs only log how they were called."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

CLONE = Path(__file__).parents[2]
SYSTEMD = CLONE / "systemd"

CONFIG_TXT = "dtparam=audio=on\n#dtparam=spi=on\n\n[cm4]\notg_mode=1\n"
CMDLINE_TXT = "console=tty1 root=PARTUUID=1234abcd-02 rootwait\n"
GROUPS = "root:x:0:\ndialout:x:20:pi\naudio:x:29:pi\nspi:x:989:pi\ni2c:x:988:pi\ngpio:x:986:pi\n"
GROUPS += "input:x:102:pi\nvideo:x:44:pi\n"

# A call fails when it matches a line of the file "failing".
LOGGER = """#!/bin/sh
call="${0##*/} $*"
echo "$call" >>"$PEGBOARD_ROOT/../calls"
[ ! -s "$PEGBOARD_ROOT/../failing" ] || ! echo "$call" | grep -q -f "$PEGBOARD_ROOT/../failing" || exit 1
"""
REAL_PYTHON = shlex.quote(sys.executable)
PYTHON3 = f"""[ "$2" = venv ] || exec {REAL_PYTHON} -S "$@"
for venv; do :; done
mkdir -p "$venv" && cp -R "$PEGBOARD_ROOT/../new venv/bin" "$venv"
"""
IN_A_VENV = """venv=$(readlink -f "$0") venv=${venv%/bin/*} site=$venv/lib/python3/site-packages
for last; do :; done
"""
# Its wheels are laid out as real ones are.
PIP = f"""if [ "$1" = wheel ]; then
    mkdir -p "$last/pegboard-1.data/data/share/pegboard" && cd "$last" && mv systemd ./*.data/data/share/*
    tar -cf "$venv/share/pegboard/pegboard-1-py3-none-any.whl" pegboard ./*.data
else
    mkdir -p "$site" && wheel=${{last%[*}}
    tar -xf "$wheel" -C "$site" 2>/dev/null || {REAL_PYTHON} -S -m zipfile -e "$wheel" "$site"
    cp -R "$site"/*.data/data/share "$venv"
fi
"""
# A release acts as its script `pegboard/acts` says, which is given the command's words.
PEGBOARD = '. "$site/pegboard/acts"'
SYSTEMCTL = """case "$*" in
"restart pegboard.service") "$PEGBOARD_ROOT/usr/local/bin/pegboard" run && echo active >state ;;
stop*) : >state ;;
is-active*) [ -s state ] ;;
esac"""
RUNS_FOR_REAL = f"""case "$*" in *systemd/*.py*) shift
    PYTHONPATH={shlex.quote(str(CLONE))} {REAL_PYTHON} "$@"
esac
"""


class ScratchPi:
    def __init__(self, folder):
        self.folder = folder
        self.root = folder / "scratch root"
        self.config = self.write("boot/firmware/config.txt", CONFIG_TXT)
        self.cmdline = self.write("boot/firmware/cmdline.txt", CMDLINE_TXT)
        self.command = self.root / "usr/local/bin/pegboard"
        self.settings = self.root / "etc/pegboard/settings.toml"
        self.write("etc/group", GROUPS)
        (self.root / "run/systemd/system").mkdir(parents=True)
        for name in ("apt-get", "journalctl", "sleep", "systemd-sysusers", "udevadm", "sync"):
            self.program(name)
        self.program("systemctl", SYSTEMCTL)
        self.program("../sbin/runuser", 'shift 3; "$@"')
        self.program("python3", PYTHON3)
        for name, script in {"pip": PIP, "python": "", "pegboard": PEGBOARD}.items():
            self.venv_program(name, script)
        self.clone = self.release("1.0")
        self.program("getconf", "echo 64")
        self.program("systemd-detect-virt", "exit 1")
        self.fail_on()

    def write(self, path, text):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def program(self, name, script=""):
        self.write(f"usr/bin/{name}", LOGGER + script).chmod(0o755)

    def venv_program(self, name, script):
        self.write(f"../new venv/bin/{name}", LOGGER + IN_A_VENV + script).chmod(0o755)

    def run_helpers_for_real(self):
        """The installer's Python scripts then run, on this clone's code."""
        self.venv_program("python", RUNS_FOR_REAL)

    def release(self, number, acts=""):
        """A folder with the real installer, and a program that is only these lines of shell."""
        folder = self.folder / f"pegboard {number}"
        shutil.copytree(SYSTEMD, folder / "systemd", ignore=shutil.ignore_patterns("__pycache__"))
        (folder / "pegboard").mkdir()
        for name in ("pyproject.toml", "README.md", "LICENSE", "pegboard/settings.example.toml"):
            shutil.copy(CLONE / name, folder / name)
        version = f'[ "$1" != --version ] || echo "pegboard, version {number}"'
        (folder / "pegboard/acts").write_text(f"{version}\n{acts}\n")
        return folder

    def fail_on(self, *patterns):
        (self.folder / "failing").write_text("".join(f"{pattern}\n" for pattern in patterns))

    def install(self, *options, status=0, installer=None):
        (self.folder / "calls").write_text("")
        result = subprocess.run(
            ["bash", installer or self.clone / "systemd/install.sh", *options],
            env=os.environ | {"PEGBOARD_ROOT": str(self.root), "TMPDIR": str(self.folder)},
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        assert result.returncode == status, result.stdout + result.stderr
        return result

    def setup(self, *options, status=0):
        """As `pegboard update`, `go-back` and `setup` do."""
        own = self.command.resolve().parents[1] / "share/pegboard/systemd/install.sh"
        return self.install(*options, status=status, installer=own)

    def reboot(self):
        (self.folder / "state").write_text("active")
        for file in (self.root / "run").glob("pegboard*"):
            file.unlink()

    def calls(self):
        return (self.folder / "calls").read_text().splitlines()

    def files(self):
        return {
            str(path.relative_to(self.root)): path.readlink() if path.is_symlink() else path.read_bytes()
            for path in self.root.rglob("*")
            if path.is_symlink() or path.is_file()
        }
