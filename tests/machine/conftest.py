import os
import platform
import shutil

import pytest

from tests.machine.image import CLONE, RELEASES, cached, parcel, pi_image, what_is_installed
from tests.machine.pi import SETTINGS, Pi

# Only `make machine-test` sets this, so a plain `pytest` collects nothing here.
collect_ignore_glob = [] if os.environ.get("MACHINE_TEST") else ["test_*.py"]

PACKAGES = {"mmdebstrap": "mmdebstrap", "qemu-system-x86_64": "qemu-system-x86", "mkfs.ext4": "e2fsprogs"}


@pytest.fixture(scope="session")
def new_pi(tmp_path_factory):
    """Makes a Pi that is switched off, with a fresh card or a copy of a saved one."""
    if (platform.system(), platform.machine()) != ("Linux", "x86_64") or os.geteuid():
        pytest.exit("The machine test needs root on x86-64 Linux, to build its image.", 2)
    if missing := [package for program, package in PACKAGES.items() if not shutil.which(program)]:
        pytest.exit(f"The machine test needs more programs. Run: apt install {' '.join(missing)}", 2)
    image, sources = pi_image(), parcel(tmp_path_factory.mktemp("parcel") / "parcel.tar")
    return lambda copy_of=None: Pi(image, sources, tmp_path_factory.mktemp("pi"), copy_of)


@pytest.fixture(scope="session")
def installed(new_pi):
    """The card of a Pi that has just had Pegboard installed. It is kept until the program changes."""

    def install(folder):
        with new_pi() as pi:
            pi.power_on()
            pi.unpack_parcel()
            assert "Finish with: sudo reboot" in pi.install("current")
            assert pi.service("ActiveState") == "inactive"
            pi.halt()
            pi.save_card(folder)

    return cached("installed", what_is_installed(), install)


@pytest.fixture(scope="session")
def released(new_pi):
    """Gives the card of a Pi on which one of RELEASES has been installed, by its own installer."""

    def card(name):
        def install(folder):
            with new_pi() as pi:
                pi.power_on()
                pi.unpack_parcel()
                pi.shell(f"cd /home/pi; tar -xf {name}.tar")
                pi.install(name)
                pi.halt()
                pi.save_card(folder)

        return cached(name, ((pi_image() / "recipe").read_text(), RELEASES[name]), install)

    return card


@pytest.fixture(scope="module")
def shared_pi(new_pi, installed):
    """Booting is slow, so the tests of one file share a Pi, and each puts back what it unplugs or starts."""
    with new_pi(installed) as pi:
        yield pi


@pytest.fixture
def pi(shared_pi):
    """On its default settings, at the start of a game."""
    pi = shared_pi
    if not pi.is_on:
        pi.power_on()
    if pi.shell(f"grep -c '^# Pegboard' {SETTINGS} || true") == "0":
        pi.configure((CLONE / "pegboard/settings.example.toml").read_text(encoding="utf-8"))
    pi.await_buttons()
    pi.command("new")
    yield pi
    if pi.is_on:
        print(pi.shell("journalctl -u pegboard -o cat"))  # pytest shows it after a failure
