import subprocess

import pytest

from pegboard.doctor.checks import check_core_clock, check_spi_buffer
from pegboard.doctor.findings import ok
from pegboard.doctor.machine import Machine
from pegboard.doctor.power_pins import check_power_pins
from pegboard.drivers.ws2812_frame import frame_size
from pegboard.settings.file import load_settings
from pegboard.settings.sections import Settings, TrackSettings
from pegboard.settings.track import led_count
from tests.programs import need
from tests.service.scratch import CLONE, CMDLINE_TXT, CONFIG_TXT, GROUPS, SYSTEMD

RESTART = "systemctl restart pegboard.service"


def boot_settings(config, model):
    """The lines of config.txt that a model reads."""
    lines, section = [], "[all]"
    for line in config.read_text().splitlines():
        if line.startswith("["):
            section = line
        elif section in ("[all]", f"[{model}]"):
            lines.append(line)
    return lines


def test_shellcheck_finds_nothing():
    scripts = [SYSTEMD / "install.sh", CLONE / ".ci/run", CLONE / "tests/machine/guest/dress-as-a-pi.sh"]
    result = subprocess.run([need("shellcheck"), "-x", "-a", *scripts], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_a_first_install_sets_up_everything_and_waits_for_a_reboot(pi):
    result = pi.install()
    files, calls = pi.files(), pi.calls()
    for source, target in {
        "systemd/pegboard.service": "etc/systemd/system/pegboard.service",
        "systemd/modules.conf": "etc/modules-load.d/pegboard.conf",
        "systemd/polkit.rules": "etc/polkit-1/rules.d/50-pegboard.rules",
        "systemd/udev.rules": "etc/udev/rules.d/70-pegboard.rules",
        "pegboard/settings.example.toml": "etc/pegboard/settings.toml",
    }.items():
        assert files[target] == (CLONE / source).read_bytes()
    assert any(call.startswith("apt-get install") and "python3-lgpio" in call for call in calls)
    assert any(call.startswith("python3 -m venv --system-site-packages") for call in calls)
    assert any(call.startswith("pip install") and call.endswith("[pi,sight]") for call in calls)
    assert load_settings(pi.settings) == Settings()
    assert pi.command.resolve().is_file()
    assert "systemctl enable pegboard.service" in calls
    assert RESTART not in calls
    assert "sudo reboot" in result.stdout


def test_a_second_run_before_the_reboot_still_waits_for_it(pi):
    pi.install()
    assert "sudo reboot" in pi.install().stdout
    assert RESTART not in pi.calls()


def test_an_upgrade_replaces_only_the_program_and_restarts_it(pi):
    def all_but_the_program():
        return {path: text for path, text in pi.files().items() if "venv-" not in f"{path} {text}"}

    pi.install()
    pi.reboot()
    pi.settings.write_text('[names]\nred = "Ada"\n')
    pi.write("var/lib/pegboard/games", "a long match")
    before, old_program = all_but_the_program(), pi.command.resolve()
    result = pi.install()
    assert all_but_the_program() == before
    assert pi.command.resolve().is_file()
    assert not old_program.exists()
    assert RESTART in pi.calls()
    assert "reboot" not in result.stdout


@pytest.mark.parametrize("failing", ["^apt-get install", "^python3 -m venv", "^pip install", "^python -I"])
def test_a_failed_upgrade_leaves_the_board_as_it_was(pi, failing):
    pi.install()
    before = pi.files()
    pi.fail_on(failing)
    assert "could not" in pi.install(status=1).stderr
    assert pi.files() == before
    assert not any(call.startswith("systemctl") for call in pi.calls())


def test_a_new_program_is_on_the_card_before_it_is_used_and_the_link_before_the_old_one_goes(pi):
    pi.install()
    old = pi.command.resolve()
    pi.settings.write_text("")
    pi.program("sync", f"echo \"$(readlink '{pi.command}') $(ls '{old}')\" >>synced")
    pi.install()
    assert (pi.folder / "synced").read_text().splitlines() == [
        f"{old} {old}",  # the backup
        f"{old} {old}",
        f"{pi.command.resolve()} {old}",
    ]


def test_a_32_bit_system_is_refused_at_once_unless_the_board_already_runs_on_it(pi):
    pi.program("getconf", "echo 32")
    before = pi.files()
    assert "Raspberry Pi OS Lite (64-bit)" in pi.install(status=1).stderr
    assert pi.files() == before and pi.calls() == ["getconf LONG_BIT"]
    pi.program("getconf", "echo 64")
    pi.install()
    pi.program("getconf", "echo 32")
    pi.install()
    assert any(call.endswith(".whl[pi]") for call in pi.calls())


def test_what_a_failed_install_left_on_a_32_bit_system_can_be_removed(pi):
    pi.install()
    pi.command.unlink()
    pi.program("getconf", "echo 32")
    pi.install("--uninstall")
    assert not (pi.root / "opt/pegboard").exists()


@pytest.mark.parametrize("shares_the_hosts_run", [False, True])
def test_in_a_chroot_the_service_is_enabled_and_nothing_running_is_asked(pi, shares_the_hosts_run):
    if shares_the_hosts_run:
        pi.program("systemd-detect-virt")
    else:
        (pi.root / "run/systemd/system").rmdir()
    pi.fail_on("^udevadm", "^systemctl daemon-reload", "^systemctl stop", "^systemctl restart")
    assert "will start when it boots" in pi.install().stdout
    assert "systemctl enable pegboard.service" in pi.calls()
    pi.install("--uninstall")
    assert not pi.command.is_symlink()


def test_an_upgrade_keeps_a_plug_light_and_drops_its_old_offer_with_no_reboot(pi):
    light = "dtoverlay=gpio-poweroff,gpiopin=26\n"
    pi.install()
    pi.reboot()
    machine, config = Machine(pi.root, 0, frozenset()), pi.config.read_text()
    assert list(check_power_pins(Settings(), machine)) == []
    pi.config.write_text(config.replace("# Pegboard ends", f"#{light}# Pegboard ends") + light)
    assert "sudo reboot" not in pi.install().stdout and pi.config.read_text() == config + light
    assert list(check_power_pins(Settings(), machine)) == [ok("gpio-poweroff has GPIO 26 to itself.")]


def test_a_service_that_does_not_start_is_reported(pi):
    pi.install()
    pi.reboot()
    pi.fail_on(RESTART)
    assert "journalctl -u pegboard" in pi.install(status=1).stderr


def test_the_user_joins_only_the_groups_that_exist(pi):
    pi.program("systemd-sysusers", f'exec {need("systemd-sysusers")} --root="$PEGBOARD_ROOT" "$@"\n')
    groups = pi.write("etc/group", GROUPS.replace("spi:x:989:pi\n", ""))
    assert "no group 'spi'" in pi.install().stderr
    members = {line.split(":")[0]: line.split(":")[3].split(",") for line in groups.read_text().splitlines()}
    assert {group for group in members if "pegboard" in members[group]} == {
        "gpio",
        "i2c",
        "dialout",
        "audio",
        "input",
        "video",
    }
    assert "spi" not in members
    assert "pi" in members["gpio"]
    assert ":/var/lib/pegboard:" in (pi.root / "etc/passwd").read_text()


@pytest.mark.parametrize(
    ("model", "clock"),
    [
        ("pi02", ["core_freq=250"]),
        ("pi3", ["core_freq=250"]),
        ("pi4", ["core_freq=500", "core_freq_min=500"]),
        ("pi5", []),
    ],
)
def test_each_model_boots_with_its_buses_on_and_its_own_clock(pi, model, clock):
    pi.install()
    lines = boot_settings(pi.config, model)
    assert {"dtparam=audio=on", "dtparam=spi=on", "dtparam=i2c_arm=on"} <= set(lines)
    assert [line for line in lines if line.startswith("core_freq")] == clock


@pytest.mark.parametrize("model", ["Zero 2 W", "3 Model B Plus", "4 Model B", "5 Model B"])
def test_the_doctor_accepts_the_installed_boot_settings(pi, model):
    pi.write("proc/device-tree/model", f"Raspberry Pi {model} Rev 1.0")
    machine = Machine(pi.root, 0, frozenset())
    three_lanes = frame_size(led_count(TrackSettings(lanes=3)))

    def mends():
        findings = (check_core_clock(machine), check_spi_buffer(three_lanes, machine))
        return [finding.mend for finding in findings if finding.mend]

    assert mends()
    pi.install()
    assert not mends()


def test_the_first_boot_files_are_backed_up(pi):
    pi.install()
    pi.install("--uninstall")
    assert pi.files()["boot/firmware/config.txt.before-pegboard"].decode() == CONFIG_TXT
    assert pi.files()["boot/firmware/cmdline.txt.before-pegboard"].decode() == CMDLINE_TXT


def test_lines_after_the_block_stay_after_it(pi):
    pi.install()
    mine = pi.config.read_text() + "dtparam=i2c_arm_baudrate=100000\n"
    pi.config.write_text(mine.replace("core_freq=500", "core_freq=1"))
    pi.install()
    assert pi.config.read_text() == mine
    pi.install("--uninstall")
    assert pi.config.read_text() == CONFIG_TXT + "dtparam=i2c_arm_baudrate=100000\n"


def test_a_block_saved_on_windows_is_still_recognised(pi):
    pi.install()
    pi.config.write_bytes(pi.config.read_bytes().replace(b"\n", b"\r\n"))
    pi.install()
    assert pi.config.read_text().count("[pi4]") == 1


@pytest.mark.parametrize("options", [[], ["--uninstall"]])
def test_a_block_without_its_end_is_refused(pi, options):
    pi.install()
    pi.config.write_text(pi.config.read_text().replace("# Pegboard ends", "arm_boost=1"))
    before = pi.files()
    assert "Delete the block" in pi.install(*options, status=1).stderr
    assert pi.files() == before


@pytest.mark.parametrize(
    ("before", "installed"),
    [
        ("rootwait", "rootwait spidev.bufsiz=32768"),
        ("rootwait\r\n", "rootwait spidev.bufsiz=32768"),
        ("spidev.bufsiz=4096 rootwait\n", "spidev.bufsiz=4096 rootwait spidev.bufsiz=32768"),
        ("rootwait spidev.bufsiz=32768\n", "rootwait spidev.bufsiz=32768"),
        ("spidev.bufsiz=65536 rootwait\n", "spidev.bufsiz=65536 rootwait"),
    ],
)
def test_the_spi_buffer_is_raised_once_never_lowered_and_put_back(pi, before, installed):
    pi.cmdline.write_bytes(before.encode())
    pi.install()
    pi.install()
    assert pi.cmdline.read_text().splitlines() == [installed]
    pi.install("--uninstall")
    assert pi.cmdline.read_text().splitlines() == [before.strip()]


def test_uninstalling_keeps_only_settings_games_and_backups(pi):
    pi.write("var/lib/pegboard/games", "a long match")
    before = pi.files()
    pi.install()
    pi.install("--uninstall")
    assert pi.calls()[2:4] == ["systemctl stop pegboard.service", "systemctl disable pegboard.service"]
    pi.install("--uninstall")
    pi.reboot()
    after = pi.files()
    assert before.items() <= after.items()
    assert after.keys() - before.keys() == {
        "etc/pegboard/settings.toml",
        "boot/firmware/config.txt.before-pegboard",
        "boot/firmware/cmdline.txt.before-pegboard",
    }


@pytest.mark.parametrize(
    ("installed", "options", "step"),
    [
        (False, [], "+ write /boot/firmware/config.txt"),
        (True, [], "+ cp --no-dereference /usr/local/bin/pegboard /var/backups/pegboard/before-"),
        (True, ["--uninstall"], "+ rm -rf /opt/pegboard"),
    ],
)
def test_a_dry_run_prints_the_steps_and_changes_nothing(pi, installed, options, step):
    if installed:
        pi.install()
    before = pi.files(), set(pi.root.rglob("*"))
    assert step in pi.install("--dry-run", *options).stdout
    assert (pi.files(), set(pi.root.rglob("*"))) == before
    assert pi.calls() == []


def test_a_machine_that_is_no_pi_is_pointed_to_the_simulator(pi):
    pi.config.unlink()
    assert "make sim" in pi.install(status=1).stderr
    assert pi.calls() == []


def test_a_misspelt_option_installs_nothing(pi):
    assert "unknown option '--dryrun'" in pi.install("--dryrun", status=2).stderr
    assert pi.calls() == []
