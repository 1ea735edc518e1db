#!/usr/bin/env bash
# Installs, updates or removes the Pegboard service on Raspberry Pi OS. The work is done in steps/.
set -euo pipefail
umask 022

usage() {
    cat <<EOF
Usage: sudo bash systemd/install.sh [SOURCE] [OPTION]...
   or: sudo pegboard setup [OPTION]...

Installs or updates Pegboard from SOURCE, which is a folder, a ZIP or a wheel. With no SOURCE it installs
the copy that it is part of. Settings and games are always kept.

  --settings FILE  start from these settings, unless the board has its own
  --camera KIND    set up the camera: pi for one on a ribbon, usb, or none
  --hotspot        also have the Pi offer its own Wi-Fi in place of joining yours
  --dry-run        print each step and change nothing (needs no sudo)

Each of these installs nothing, and needs no network:

  --go-back        return to the version from before the last update
  --hotspot-only   set the hotspot up again from the settings
  --no-hotspot     have the Pi join your Wi-Fi again
  --uninstall      remove the service, the program, the hotspot and the boot settings
EOF
}

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source-path=SCRIPTDIR
source "$here/steps/common.sh"
# shellcheck source-path=SCRIPTDIR
source "$here/steps/boot.sh"
# shellcheck source-path=SCRIPTDIR
source "$here/steps/network.sh"
# shellcheck source-path=SCRIPTDIR
source "$here/steps/program.sh"
# shellcheck source-path=SCRIPTDIR
source "$here/steps/service.sh"
# shellcheck source-path=SCRIPTDIR
source "$here/steps/versions.sh"

# On Trixie /tmp is memory, and a Zero has little.
export TMPDIR=${TMPDIR:-/var/tmp}

finish() {
    set +e
    if $is_on_trial; then abandon_trial; fi
    rm -rf "${unfinished[@]}"
}
trap finish EXIT

install_all() {
    check_word_size
    protect_networks
    step "$bin/apt-get" update || echo "Going on with the package lists as they are." >&2
    install_packages "${packages[@]}"
    build_program
    choose_settings
    build_camera
    install_user

    begin_trial
    install_system_files "$here"
    install_settings
    install_boot_settings
    step mkdir -p "$(dirname "$command")"
    # Or a power cut could leave the command leading to files that never reached the card.
    step "$bin/sync"
    unfinished=()
    link "$venv/bin/pegboard" "$command"
    if ! start_service; then
        "$bin/journalctl" --unit pegboard --lines 20 --no-pager --output cat >&2 || true
        fail "Pegboard did not start. The end of its log is above, from: journalctl -u pegboard"
    fi
    end_trial

    add_waiting_games
    $dry_run || outcome+=("$(version_of "$command") is installed. Its settings are in /etc/pegboard/settings.toml.")
}

install_with_hotspot() {
    check_network_manager
    packages+=(dnsmasq-base) # it gives the phones their addresses
    install_all
    set_up_hotspot
}

uninstall_all() {
    stop_service
    [[ ! -e $unit ]] || step "$bin/systemctl" disable pegboard.service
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
source=
options=() # all but the source
while (($#)); do
    [[ $1 != --*=* ]] || set -- "${1%%=*}" "${1#*=}" "${@:2}"
    option=$1
    shift
    case $option in
    --dry-run) dry_run=true ;;
    --hotspot) choose install_with_hotspot ;;
    --go-back) choose go_back ;;
    --hotspot-only) choose set_up_hotspot ;;
    --no-hotspot) choose turn_hotspot_off ;;
    --uninstall) choose uninstall_all ;;
    --camera)
        [[ ${1:-} =~ ^(pi|usb|none)$ ]] || refuse "--camera needs pi, usb or none"
        camera=$1
        ;;
    --settings)
        [[ -f ${1:-} ]] || refuse "--settings needs a file, and there is no '${1:-}'"
        offered_settings=$1
        ;;
    -h | --help) usage && exit ;;
    -*) refuse "unknown option '$option'" ;;
    *)
        [[ -z $source ]] || refuse "give one source, and not both '$source' and '$option'"
        source=$option
        continue
        ;;
    esac
    options+=("$option")
    if [[ $option == --camera || $option == --settings ]]; then options+=("$1") && shift; fi
done
[[ $action == install_* || -z $source$camera$offered_settings ]] ||
    refuse "a source, --camera and --settings go only with installing"

check_system
if [[ -n $source ]]; then
    hand_over "$source" "${options[@]}"
    exit
fi
exec {lock}<"$(dirname "$boot_config")"
flock --nonblock "$lock" || fail "another install or update is under way. Wait for it to end."
$action
if $dry_run; then
    echo "That was a dry run: nothing has changed."
else
    printf '%s\n' "${outcome[@]}"
    if $needs_reboot; then echo "The boot settings have changed. Finish with: sudo reboot"; fi
fi
