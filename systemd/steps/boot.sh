# shellcheck shell=bash
# The Pi's boot files.

boot_config=$root/boot/firmware/config.txt
boot_cmdline=$root/boot/firmware/cmdline.txt
buffer_is_ours=$home/raised-spi-buffer
reboot_is_due=$root/run/pegboard-needs-reboot
spi_buffer=32768
block_start="# Pegboard begins: the installer rewrites this block"
block_end="# Pegboard ends"

needs_reboot=false
[[ ! -e $reboot_is_due ]] || needs_reboot=true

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
