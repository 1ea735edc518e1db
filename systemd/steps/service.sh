# shellcheck shell=bash
# The unit, its user, and starting and stopping it.

unit=$root/etc/systemd/system/pegboard.service
accounts=$root/etc/sysusers.d/pegboard.conf
declare -A system_files=(
    [pegboard.service]=$unit
    [modules.conf]=$root/etc/modules-load.d/pegboard.conf
    [polkit.rules]=$root/etc/polkit-1/rules.d/50-pegboard.rules
    [udev.rules]=$root/etc/udev/rules.d/70-pegboard.rules
)
device_groups=(gpio spi i2c dialout audio input video)
trial_seconds=10
was_running=false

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

reload_system_files() {
    step "$bin/udevadm" control --reload
    step "$bin/systemctl" daemon-reload
}

# From this folder, which has them under the names that systemd/ gives them.
install_system_files() {
    local name
    for name in "${!system_files[@]}"; do
        [[ ! -e $1/$name ]] || write "${system_files[$name]}" "$(<"$1/$name")"
    done
}

stop_service() {
    [[ -e $unit ]] && is_booted || return 0
    if ! $dry_run && "$bin/systemctl" is-active --quiet pegboard.service; then was_running=true; fi
    step "$bin/systemctl" stop pegboard.service
}

# Fails if the service should be running now, and is not.
start_service() {
    step "$bin/systemctl" enable pegboard.service && step "$bin/sync" || return
    if ! is_booted; then
        say "This system is not running, so the service will start when it boots."
        return
    fi
    reload_system_files || return
    # Until the Pi restarts, the core clock may drift and turn the whole track white.
    if $needs_reboot && ! $was_running; then return; fi
    step "$bin/systemctl" restart systemd-modules-load.service ||
        say "A kernel module did not load. See: journalctl -u systemd-modules-load" >&2
    step "$bin/systemctl" restart pegboard.service && { $dry_run || keeps_running; }
}

# systemd revives a board that crashes, so it must also be the same process.
keeps_running() {
    local process
    process=$("$bin/systemctl" show --property MainPID pegboard.service) &&
        step "$bin/sleep" "$trial_seconds" &&
        "$bin/systemctl" is-active --quiet pegboard.service &&
        [[ $("$bin/systemctl" show --property MainPID pegboard.service) == "$process" ]]
}
