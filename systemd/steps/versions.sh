# shellcheck shell=bash
# Keeping the version that an update replaces, and putting it back.

# A kept version is a folder: a link to its program, its system files, its settings and its store.
kept=$backups/before-$stamp
previous=$home/previous # leads to the one for `pegboard go-back`
store=pegboard.db
is_on_trial=false

version_of() {
    "$1" --version 2>/dev/null | sed -e 's/.*version /Pegboard /' -e 's/Pegboard 0\.1\.0$/Pegboard from before 0.4.0/'
}

# Byte for byte, with the service stopped, so that it works whatever state the store or the program is in.
copy_store_to() {
    step mkdir -p "$1" && step chmod 750 "$1" || return
    [[ -e $games/$store ]] || return 0
    step cp --preserve "$games/$store"* "$1" || return
    [[ ! -e $games/token ]] || step cp --preserve "$games/token" "$1" || return
    # A kill leaves the last moves in the log. With those folded in, one rename puts the store back.
    [[ ! -e $1/$store-wal ]] || step "$bin/python3" -I -c \
        'import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute("PRAGMA wal_checkpoint(TRUNCATE)")' "$1/$store" ||
        say "The file of games is damaged, and is kept as it is." >&2
}

keep_version() {
    local name
    copy_store_to "$kept" && step cp --no-dereference "$command" "$kept/program" || return
    [[ ! -e $settings ]] || step cp --preserve "$settings" "$kept/settings.toml" || return
    for name in "${!system_files[@]}"; do
        [[ ! -e ${system_files[$name]} ]] || step cp "${system_files[$name]}" "$kept/$name" || return
    done
    step "$bin/sync"
}

is_installed_already() {
    diff --recursive --brief --exclude __pycache__ \
        "$(venv_of "$command")"/lib/python3*/site-packages/pegboard "$venv"/lib/python3*/site-packages/pegboard &>/dev/null
}

# From here until `end_trial`, any exit puts the installed version back.
begin_trial() {
    trap '' HUP PIPE
    stop_service
    [[ -e $command ]] || return 0
    if ! keep_version; then
        unfinished+=("$kept")
        start_service || true
        fail "could not back up to ${backups#"$root"}, so nothing has changed. Is the card full?"
    fi
    earlier=$(readlink "$previous" || true)
    $dry_run || is_on_trial=true
    # Installing the same program again must not cost the way back to the one before.
    is_installed_already || link "$kept" "$previous"
}

end_trial() {
    is_on_trial=false
    remove_unused_versions
}

abandon_trial() {
    trap '' INT TERM
    say "The update did not work, so $(version_of "$kept/program") is being put back." >&2
    stop_service
    if ! { put_store_back "$kept" && put_settings_back "$kept" && put_program_back "$kept"; }; then
        say "It could not be put back. Its games and settings are in ${kept#"$root"}." >&2
        return
    fi
    if [[ -n $earlier ]]; then link "$earlier" "$previous"; else step rm -f "$previous"; fi
    step "$bin/sync"
    remove_unused_versions
    if start_service; then
        say "It is back, with its games and settings." >&2
    else
        say "It is back, and does not start either. See why with: journalctl -u pegboard -n 20" >&2
    fi
}

# In one rename, so that a power cut leaves the old link or the new one.
link() {
    step ln -sfn "$1" "$2.new" && step mv --no-target-directory "$2.new" "$2"
}

# SQLite would apply a log that was left there to whatever file has the store's name.
put_store_back() {
    step rm -f "$games/$store"-{wal,shm,journal} || return
    # An older store holds the phones' token itself. Left here, this one would outlive a change to that.
    [[ -e $1/token ]] || step rm -f "$games/token" || return
    if [[ -e $1/$store ]]; then copy_into_place "$1/$store" "$games/$store"; else step rm -f "$games/$store"; fi
}

put_settings_back() {
    [[ ! -e $1/settings.toml ]] || cmp --silent "$1/settings.toml" "$settings" ||
        copy_into_place "$1/settings.toml" "$(readlink -m "$settings")"
}

put_program_back() {
    install_system_files "$1" && step "$bin/sync" && link "$(readlink "$1/program")" "$command"
}

remove_unused_versions() {
    local each in_use=("$(venv_of "$command")" "$(venv_of "$previous/program")" "$(readlink -m "$previous")")
    $dry_run && return
    for each in "$home"/venv-* "$backups"/before-*; do
        [[ ! -e $each || " ${in_use[*]} " == *" $(readlink -m "$each") "* ]] || step rm -r "$each"
    done
}

# The store and the settings stay as they are, unless the older version cannot read them.
go_back() {
    local old=$previous/program aside=$backups/set-aside-$stamp status=0
    [[ -e $old ]] || fail "there is no earlier version on this Pi to go back to."
    "$old" --version >/dev/null || fail "the earlier version no longer runs on this system, so nothing has changed."
    trap '' HUP PIPE
    stop_service
    if ! $dry_run && ! as_the_service "$(readlink "$old")" history --state-dir "$games" &>/dev/null; then
        if ! copy_store_to "$aside"; then
            unfinished+=("$aside")
            start_service || true
            fail "could not copy the games to ${backups#"$root"}, so nothing has changed. Is the card full?"
        fi
        list_games_since "$aside"
        put_store_back "$previous"
    fi
    $dry_run || "$old" doctor --config "$settings" &>/dev/null || status=$?
    if ((status == 2)); then
        step install -D -m 600 "$settings" "$aside/settings.toml"
        put_settings_back "$previous"
        outcome+=("It cannot read today's settings, so it has its own again. Today's are in ${aside#"$root"}.")
    fi
    put_program_back "$previous"
    step rm "$previous"
    step "$bin/sync"
    remove_unused_versions
    outcome=("$(version_of "$command") is back." "${outcome[@]}")
    start_service || fail "${outcome[*]} It did not start. See why with: journalctl -u pegboard -n 20"
}

list_games_since() {
    local newer count
    newer=$(venv_of "$command")
    outcome+=("It cannot read today's games, so it has those from before the update."
        "Today's are kept whole in ${1#"$root"}.")
    count=$("$newer/bin/python" -I "$newer/$shared/systemd/games_since.py" "$previous" "$1" "$1/waiting.csv") || return 0
    [[ $count == 0 ]] || outcome+=("Games finished since then: $count. The next update adds their results again.")
}

add_waiting_games() {
    local sheet
    for sheet in "$backups"/set-aside-*/waiting.csv; do
        [[ -e $sheet ]] || continue
        if step as_the_service "$command" import - --state-dir "$games" <"$sheet"; then
            step mv "$sheet" "${sheet%/*}/added.csv"
        else
            outcome+=("The results in ${sheet#"$root"} could not be added; the reason is above.")
        fi
    done
}
