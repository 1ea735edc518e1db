# shellcheck shell=bash
# What every step of install.sh uses: where things are, and how a change is made.

# Tests set a scratch root. The system's programs are taken from it too, so none can act on the host.
root=${PEGBOARD_ROOT:-}
bin=$root/usr/bin
home=$root/opt/pegboard
command=$root/usr/local/bin/pegboard
settings=$root/etc/pegboard/settings.toml
games=$root/var/lib/pegboard
backups=$root/var/backups/pegboard
stamp=$(date +%Y%m%d-%H%M%S)-$$

dry_run=false
outcome=()    # said at the end
unfinished=() # removed at the end

fail() {
    echo "install.sh: $*" >&2
    exit 1
}

# A login that has dropped must not stop a step halfway.
say() {
    echo "$*" || true
}

step() {
    say "+ ${*#"$root"}"
    $dry_run || "$@"
}

# Renames into place, since half a boot file would leave the Pi unable to start.
write() {
    local file=$1 text=$2
    say "+ write ${file#"$root"}"
    $dry_run && return
    [[ -d ${file%/*} ]] || mkdir -p "${file%/*}"
    unfinished+=("$file.new")
    printf '%s\n' "$text" >"$file.new"
    sync "$file.new"
    mv "$file.new" "$file"
}

# As `write`, for a copy that keeps its owner and mode.
copy_into_place() {
    step cp --preserve "$1" "$2.new" && step "$bin/sync" && step mv "$2.new" "$2"
}

# False in a chroot, as when a card's image is being prepared on another computer.
is_booted() {
    [[ -d $root/run/systemd/system ]] && { $dry_run || ! "$bin/systemd-detect-virt" --quiet --chroot; }
}

as_the_service() {
    "$root/usr/sbin/runuser" -u pegboard -- "$@"
}
