"""What a guest boots from, and what it is given to install. Each is built once, and kept under build/."""

import hashlib
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

CLONE = Path(__file__).parents[2]
CACHE = CLONE / "build/machine"
GUEST_FILES = Path(__file__).with_name("guest")
RELEASES = {"first": "f61f693", "unnumbered": "28ad93d"}

# Bookworm, since PyPI has no lgpio for Trixie's Python.
SUITE, PYTHON = "bookworm", "3.11"
SYSTEM = "systemd systemd-sysv udev dbus libpam-systemd kmod procps passwd e2fsprogs linux-image-amd64"
# Raspberry Pi OS has these for its Wi-Fi.
NETWORK = "network-manager wpasupplicant dnsmasq-base iproute2 iw netplan.io"
BUILD_TOOLS = "linux-headers-amd64 make tiny-initramfs"


def run(*command):
    done = subprocess.run(command, cwd=CLONE, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def cached(name, recipe, build):
    """The folder that `build` fills. It is built again when the recipe changes, or if it was cut short."""
    folder = CACHE / name
    stamp, digest = folder / "recipe", hashlib.sha256(repr(recipe).encode()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        build(folder)
        stamp.write_text(digest)
    return folder


def debian_packages():
    """The guest has no network, so what the installer asks of apt is there already, and no more of it."""
    asked = re.search(r"^packages=\((.*)\)", (CLONE / "systemd/steps/program.sh").read_text(), re.MULTILINE)[
        1
    ]
    return sorted({*f"{SYSTEM} {NETWORK} {BUILD_TOOLS} {asked}".split()} - {"python3-lgpio"})


def plain_debian():
    options = ["--variant=apt", f"--include={','.join(debian_packages())}", SUITE]
    # mmdebstrap mounts /dev and /proc in the tree that it builds, so that tree is not put under build/.
    folder = cached("debian", options, lambda folder: run("mmdebstrap", *options, folder / "root.tar"))
    return folder / "root.tar"


def pi_image():
    """A folder with `kernel`, `initrd` and `card.img`: Debian, dressed as Raspberry Pi OS."""

    def build(folder):
        pip("install", "--no-deps", "--target", folder / "lgpio", "lgpio")
        run("bash", GUEST_FILES / "dress-as-a-pi.sh", plain_debian(), folder)

    files = [path.read_bytes() for path in sorted(GUEST_FILES.iterdir()) if path.is_file()]
    return cached("image", (SUITE, debian_packages(), files), build)


def pip(verb, *arguments):
    for_guest = ["--only-binary=:all:", f"--python-version={PYTHON}"]
    for_guest += [f"--platform=manylinux_2_{glibc}_x86_64" for glibc in (17, 28, 34)]
    run(sys.executable, "-m", "pip", verb, *for_guest, *arguments)


def wheels(name, pyproject):
    toml = tomllib.loads(pyproject)
    project, extras = toml["project"], toml["project"]["optional-dependencies"]
    wanted = [
        *toml["build-system"]["requires"],
        *project["dependencies"],
        *(need for extra in ("pi", "sight", "usb-camera") for need in extras.get(extra, [])),
    ]
    wanted = [need for need in wanted if not need.startswith("pegboard[")]
    return cached(f"wheels-{name}", wanted, lambda folder: pip("download", "--dest", folder, *wanted))


def clone_files(*within):
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *within).split("\0")
    return sorted(name for name in names if (CLONE / name).is_file())


def what_is_installed():
    """All that decides what an installed card holds."""
    files = {
        name: (CLONE / name).read_bytes() for name in clone_files("pegboard", "systemd", "pyproject.toml")
    }
    return (pi_image() / "recipe").read_text(), files


def parcel(path):
    """An archive of each of RELEASES, of `current` as it lies here, and of the wheels that they need."""
    with tarfile.open(path, "w") as archive:
        for name in clone_files():
            archive.add(CLONE / name, f"current/{name}")
        archive.add(wheels("current", (CLONE / "pyproject.toml").read_text()), "wheels")
        for name, commit in RELEASES.items():
            tar = path.with_name(f"{name}.tar")
            run("git", "archive", f"--prefix={name}/", f"--output={tar}", commit)
            archive.add(tar, tar.name)
            archive.add(wheels(name, run("git", "show", f"{commit}:pyproject.toml")), "wheels")
    return path
