#!/usr/bin/env bash
# Installs, upgrades or removes the Pegboard service on Raspberry Pi OS.
set -euo pipefail
umask 022

usage() {
    cat <<EOF
Usage: sudo systemd/install.sh [--dry-run] [--hotspot | --hotspot-only | --no-hotspot | --uninstall]

Installs Pegboard from this clone, or upgrades it. Settings and games are always kept.

  --dry-run       print each step and change nothing (needs no sudo)
  --hotspot       install, and have the Pi offer its own Wi-Fi in place of joining yours
  --hotspot-only  set that up again from the settings, which needs no network
  --no-hotspot    have the Pi join your Wi-Fi again, which needs no network
  --uninstall     remove the service, the program, the hotspot and the boot settings
EOF
}

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
clone=$(dirname "$here")

# Tests set a scratch root. The system's programs are taken from it too, so none can act on the host.
root=${PEGBOARD_ROOT:-}
bin=$root/usr/bin
home=$root/opt/pegboard
command=$root/usr/local/bin/pegboard
settings=$root/etc/pegboard/settings.toml
unit=$root/etc/systemd/system/pegboard.service
accounts=$root/etc/sysusers.d/pegboard.conf
boot_config=$root/boot/firmware/config.txt
boot_cmdline=$root/boot/firmware/cmdline.txt
buffer_is_ours=$home/raised-spi-buffer
hotspot=$root/etc/NetworkManager/system-connections/pegboard-hotspot.nmconnection
reboot_is_due=$root/run/pegboard-needs-reboot

declare -A system_files=(
    [pegboard.service]=$unit
    [modules.conf]=$root/etc/modules-load.d/pegboard.conf
    [polkit.rules]=$root/etc/polkit-1/rules.d/50-pegboard.rules
    [udev.rules]=$root/etc/udev/rules.d/70-pegboard.rules
)
packages=(python3-venv python3-lgpio python3-evdev espeak-ng polkitd)
device_groups=(gpio spi i2c dialout audio input)
spi_buffer=32768
block_start="# Pegboard begins: the installer rewrites this block"
block_end="# Pegboard ends"

dry_run=false
needs_reboot=false
[[ ! -e $reboot_is_due ]] || needs_reboot=true
outcome=()
unfinished=()
trap 'rm -rf "${unfinished[@]}"' EXIT

fail() {
    echo "install.sh: $*" >&2
    exit 1
}

step() {
    echo "+ ${*#"$root"}"
    $dry_run || "$@"
}

# Renames into place, since half a boot file would leave the Pi unable to start.
write() {
    local file=$1 text=$2
    echo "+ write ${file#"$root"}"
    $dry_run && return
    mkdir -p "$(dirname "$file")"
    unfinished+=("$file.new")
    printf '%s\n' "$text" >"$file.new"
    sync "$file.new"
    mv "$file.new" "$file"
}

write_boot_file() {
    local file=$1 text=$2 before
    before=$(<"$file")
    [[ $text == "$before" ]] && return
    [[ -e $file.before-pegboard ]] || step cp "$file" "$file.before-pegboard"
    write "$file" "$text"
    # A new comment is no reason to stop a game.
    [[ $(sed '/^#/d' <<<"$text") == "$(sed '/^#/d' <<<"$before")" ]] && return
    step touch "$reboot_is_due"
    needs_reboot=true
}

check_system() {
    [[ -f $boot_config && -f $boot_cmdline ]] ||
        fail "found no config.txt and cmdline.txt in /boot/firmware." \
            "The service needs Raspberry Pi OS Bookworm or later. On other machines, run 'make sim'."
    $dry_run || [[ -n $root || $EUID == 0 ]] || fail "run this with sudo, or add --dry-run."
    local marks
    marks=$(tr -d '\r' <"$boot_config" | grep -Fx -e "$block_start" -e "$block_end" || true)
    [[ -z $marks || $marks == "$block_start"$'\n'"$block_end" ]] ||
        fail "Pegboard's block in /boot/firmware/config.txt has lost its first or last line, or is there twice." \
            "Delete the block, and run this again."
}

# A board that was somehow built on a 32-bit system may still be upgraded.
check_word_size() {
    $dry_run || [[ -L $command || $("$bin/getconf" LONG_BIT) == 64 ]] ||
        fail "this system is 32-bit, and PyPI has no Pillow or msgspec built for it." \
            "Write Raspberry Pi OS Lite (64-bit) to the card, and run this again."
}

# False in a chroot, as when a card's image is being prepared on another computer.
is_booted() {
    [[ -d $root/run/systemd/system ]] && { $dry_run || ! "$bin/systemd-detect-virt" --quiet --chroot; }
}

reload_system_files() {
    step "$bin/udevadm" control --reload
    step "$bin/systemctl" daemon-reload
}

install_packages() {
    step "$bin/apt-get" update || echo "Going on with the package lists as they are." >&2
    DEBIAN_FRONTEND=noninteractive step "$bin/apt-get" install --yes "${packages[@]}" ||
        fail "could not install ${packages[*]}. Check the network, and run this again."
}

# Builds beside the running version, which stays until the new one is known to load.
install_program() {
    venv=$home/venv-$(date +%Y%m%d-%H%M%S)-$$
    # pip builds where the source is, and would leave root's files in the clone.
    local source=$venv/source
    $dry_run || unfinished+=("$venv")
    if ! {
        step "$bin/python3" -m venv --system-site-packages "$venv" &&
            step mkdir "$source" &&
            step cp -R "$clone"/{pyproject.toml,README.md,LICENSE,pegboard} "$source" &&
            step "$venv/bin/pip" install --quiet --disable-pip-version-check --prefer-binary "${source}[pi]" &&
            step "$venv/bin/python" -I -c "import pegboard.cli, gpiozero, luma.oled.device"
    }; then
        fail "could not build the program; the reason is above. Any installed version is as it was."
    fi
    step rm -r "$source"
    step mkdir -p "$(dirname "$command")"
    # Or a power cut could leave the command leading to files that never reached the card.
    step "$bin/sync"
    unfinished=()
    step ln -sfn "$venv/bin/pegboard" "$command"
}

remove_old_programs() {
    local old
    for old in "$home"/venv-*; do
        [[ $old == "$venv" || ! -e $old ]] || step rm -r "$old"
    done
}

install_user() {
    local group lines='u pegboard - "Pegboard cribbage board" /var/lib/pegboard'
    for group in "${device_groups[@]}"; do
        if grep -q "^$group:" "$root/etc/group"; then
            lines+=$'\n'"m pegboard $group"
        else
            echo "There is no group '$group', so the service may be unable to open those devices." >&2
        fi
    done
    write "$accounts" "$lines"
    step "$bin/systemd-sysusers" "$accounts"
}

install_files() {
    local name
    for name in "${!system_files[@]}"; do
        write "${system_files[$name]}" "$(<"$here/$name")"
    done
    [[ -e $settings || -L $settings ]] || step install -D -m 644 "$clone/pegboard/settings.example.toml" "$settings"
}

# Prints config.txt with this text in place of Pegboard's block. A first block goes last, where it wins.
boot_config_with() {
    BLOCK=$1 awk -v first="$block_start" -v last="$block_end" '
        function put() { if (ENVIRON["BLOCK"] != "") print ENVIRON["BLOCK"]; placed = 1 }
        { line = $0; sub(/\r$/, "", line) }
        line == first { inside = 1; put() }
        !inside { print }
        line == last { inside = 0 }
        END { if (!placed) put() }
    ' "$boot_config"
}

install_boot_settings() {
    local config cmdline size
    config=$(boot_config_with "$block_start"$'\n'"$(<"$here/config.txt")"$'\n'"$block_end")
    write_boot_file "$boot_config" "$config"

    # The Pi reads only the first line, and the last value on it wins.
    cmdline=$(tr -d '\r' <"$boot_cmdline")
    size=$(sed -nE '1s/.*spidev\.bufsiz=([0-9]+).*/\1/p' <<<"$cmdline")
    if ((10#${size:-0} < spi_buffer)); then
        write "$buffer_is_ours" "Uninstalling takes spidev.bufsiz=$spi_buffer out of cmdline.txt."
        write_boot_file "$boot_cmdline" "$(sed "1s/\$/ spidev.bufsiz=$spi_buffer/" <<<"$cmdline")"
    fi
}

remove_boot_settings() {
    local config
    config=$(boot_config_with "")
    write_boot_file "$boot_config" "$config"
    if [[ -e $buffer_is_ours ]]; then
        write_boot_file "$boot_cmdline" "$(sed -E "1s/ spidev\.bufsiz=$spi_buffer\b//" "$boot_cmdline")"
    fi
}

start_service() {
    step "$bin/systemctl" enable pegboard.service
    step "$bin/sync"
    if ! is_booted; then
        echo "This system is not running, so the service will start when it boots."
        return
    fi
    reload_system_files
    # Until the Pi restarts, the core clock may drift and turn the whole track white.
    if $needs_reboot; then
        step "$bin/systemctl" stop pegboard.service
        return
    fi
    step "$bin/systemctl" restart systemd-modules-load.service ||
        echo "A kernel module did not load. See: journalctl -u systemd-modules-load" >&2
    step "$bin/systemctl" restart pegboard.service ||
        fail "Pegboard is installed but did not start. See why with: journalctl -u pegboard -n 20"
}

check_network_manager() {
    $dry_run || [[ -x $bin/nmcli ]] ||
        fail "a hotspot needs NetworkManager, which Raspberry Pi OS has. Run: sudo apt install network-manager"
}

# Turns it "on" or "off" in the settings, and reads its name and password back.
edit_hotspot_settings() {
    local python both
    hotspot_name=NAME hotspot_password=PASSWORD
    echo "+ edit [hotspot] in ${settings#"$root"}"
    $dry_run && return
    python=$(dirname "$(readlink -m "$command")")/python
    "$python" -I -c "import tomlkit, pegboard.settings.hotspot" 2>/dev/null ||
        fail "this version of Pegboard is not installed. With a network, run: sudo systemd/install.sh --hotspot"
    both=$("$python" -I -X utf8 "$here/edit_hotspot.py" "$1" "$settings") ||
        fail "could not edit the settings. Mend them, and run this again."
    hotspot_name=${both%%$'\n'*} hotspot_password=${both#*$'\n'}
}

# NetworkManager reads the file at the next boot, so a login over the old network is not cut off.
set_up_hotspot() {
    local profile=
    check_network_manager
    edit_hotspot_settings on
    # Plain WPA2, with protected management frames off ("pmf 1"): the Pi's chip may start no other kind.
    # Left to choose, NetworkManager may take channel 13, which many phones cannot see.
    $dry_run || profile=$(LC_ALL=C.UTF-8 "$bin/nmcli" --offline connection add type wifi ifname wlan0 \
        con-name pegboard-hotspot connection.autoconnect-priority 20 \
        wifi.ssid "$hotspot_name" wifi.mode ap wifi.band bg wifi.channel 6 ipv4.method shared ipv6.method disabled \
        wifi-sec.key-mgmt wpa-psk wifi-sec.psk "$hotspot_password" \
        wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp wifi-sec.pmf 1) ||
        fail "NetworkManager refused the hotspot; the reason is above."
    # NetworkManager ignores a file that others may read.
    (umask 077 && write "$hotspot" "$profile")
    step "$bin/sync"
    grep -q 'ieee80211_regdom=' "$boot_cmdline" ||
        echo "Wi-Fi stays off until its country is set, as by: sudo raspi-config nonint do_wifi_country GB" >&2
    needs_reboot=true
    outcome+=("From its next start the Pi offers the Wi-Fi \"$hotspot_name\", and does not join yours."
        "The password is: $hotspot_password" "On that network the Pi is 10.42.0.1.")
}

remove_hotspot() {
    [[ -e $hotspot ]] || return 0
    step rm "$hotspot"
    step "$bin/sync"
    needs_reboot=true
}

install_with_hotspot() {
    check_network_manager
    packages+=(dnsmasq-base) # it gives the phones their addresses
    install_all
    set_up_hotspot
}

turn_hotspot_off() {
    remove_hotspot # first, so that bad settings cannot keep the Pi off your network
    edit_hotspot_settings off
    outcome+=("The hotspot is off. Phones are still let in, until you set web.phones = false.")
}

install_all() {
    check_word_size
    install_packages
    install_program
    install_user
    install_files
    install_boot_settings
    start_service
    remove_old_programs
    outcome+=("Pegboard is installed. Its settings are in /etc/pegboard/settings.toml.")
}

uninstall_all() {
    if [[ -e $unit ]]; then
        if is_booted; then step "$bin/systemctl" stop pegboard.service; fi
        step "$bin/systemctl" disable pegboard.service
    fi
    remove_boot_settings
    remove_hotspot
    step rm -f "${system_files[@]}" "$accounts" "$command"
    step rm -rf "$home"
    if is_booted; then reload_system_files; fi
    outcome+=("Pegboard is removed. Settings stay in /etc/pegboard, and games in /var/lib/pegboard.")
}

choose() {
    [[ $action == install_all || $action == "$1" ]] || refuse "'$option' cannot go with the option before it"
    action=$1
}

refuse() {
    echo "install.sh: $*" >&2
    usage >&2
    exit 2
}

action=install_all
for option in "$@"; do
    case $option in
    --dry-run) dry_run=true ;;
    --hotspot) choose install_with_hotspot ;;
    --hotspot-only) choose set_up_hotspot ;;
    --no-hotspot) choose turn_hotspot_off ;;
    --uninstall) choose uninstall_all ;;
    -h | --help) usage && exit ;;
    *) refuse "unknown option '$option'" ;;
    esac
done

check_system
$action
if $dry_run; then
    echo "That was a dry run: nothing has changed."
else
    printf '%s\n' "${outcome[@]}"
    if $needs_reboot; then echo "The boot settings have changed. Finish with: sudo reboot"; fi
fi
