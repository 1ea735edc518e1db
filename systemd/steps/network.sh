# shellcheck shell=bash
# The Pi's own Wi-Fi, and the hotspot.

keyfiles=$root/etc/NetworkManager/system-connections
hotspot=$keyfiles/pegboard-hotspot.nmconnection

# On Trixie, Imager's Wi-Fi is in /etc/netplan. NetworkManager writes those files afresh at each start, so a
# power cut then can leave them empty. It never does that to its own keyfiles, so each network becomes one.
protect_networks() {
    local plans=("$root"/etc/netplan/*.yaml) listed uuid file copied=false
    [[ -e ${plans[0]} && -x $bin/nmcli ]] || return 0
    # What netplan has given to systemd-networkd has no keyfile, and would be lost.
    if compgen -G "$root/run/systemd/network/*netplan*" >/dev/null; then return; fi
    if $dry_run; then
        say "+ turn the networks in /etc/netplan into keyfiles"
        return
    fi
    is_booted && listed=$("$bin/nmcli" --terse --escape no --fields UUID,FILENAME connection show) || listed=
    while IFS=: read -r uuid file; do
        [[ $file == /run/NetworkManager/system-connections/netplan-* ]] || continue
        write_keyfile "$uuid" "$root$file"
        copied=true
    done <<<"$listed"
    if ! $copied && [[ -n $(cat "${plans[@]}") ]]; then
        outcome+=("The networks in /etc/netplan are not in use now, so they are left as they are.")
        return
    fi
    if [[ -d $root/etc/cloud/cloud.cfg.d ]]; then
        write "$root/etc/cloud/cloud.cfg.d/99-pegboard.cfg" "network: {config: disabled}"
    fi
    step "$bin/sync"
    step install -d -m 700 "$backups/netplan-$stamp"
    step mv "${plans[@]}" "$backups/netplan-$stamp"
    step "$bin/sync"
}

# netplan may give no uuid, and NetworkManager then makes one from the file's path. With the same one,
# the copy is the same connection, and the login over it stays up.
write_keyfile() {
    local uuid=$1 profile
    profile=$(sed -e '/^uuid=/d' -e 's/^id=netplan-/id=/' -e "/^\[connection\]$/a uuid=$uuid" "$2")
    (umask 077 && write "$keyfiles/$uuid.nmconnection" "$profile")
}

check_network_manager() {
    $dry_run || [[ -x $bin/nmcli ]] ||
        fail "a hotspot needs NetworkManager, which Raspberry Pi OS has. Run: sudo apt install network-manager"
}

# Turns it "on" or "off" in the settings, and reads its name and password back.
edit_hotspot_settings() {
    local installed both
    hotspot_name=NAME hotspot_password=PASSWORD
    echo "+ edit [hotspot] in ${settings#"$root"}"
    $dry_run && return
    installed=$(venv_of "$command")
    [[ -d $installed/$shared ]] ||
        fail "this version of Pegboard is not installed. With a network, run: sudo systemd/install.sh --hotspot"
    both=$(edit_settings "$installed" "$settings" hotspot "$1") ||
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

turn_hotspot_off() {
    remove_hotspot # first, so that bad settings cannot keep the Pi off your network
    edit_hotspot_settings off
    outcome+=("The hotspot is off. Phones are still let in, until you set web.phones = false.")
}
