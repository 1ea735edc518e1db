"""A phone reaches the page across a network. It is a network namespace in the guest, with its own address."""

import json
import shlex
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import ImageOps

from tests.machine.pi import SETTINGS, eventually

ROUTER = """
ip netns add phone
ip link add eth0 type veth peer name eth0 netns phone
ip address add 192.168.1.50/24 dev eth0; ip link set eth0 up
ip -n phone address add 192.168.1.51/24 dev eth0; ip -n phone link set eth0 up
"""
# Two simulated radios that hear each other: wlan0 is the Pi's, and wlan1 is for the phone.
RADIOS = """
echo mac80211_hwsim >/etc/modules-load.d/radios.conf
printf '[keyfile]\\nunmanaged-devices=interface-name:wlan1\\n' >/etc/NetworkManager/conf.d/phone.conf
systemctl enable NetworkManager.service wpa_supplicant.service
"""
JOIN = """
ip netns add phone
iw phy "$(cat /sys/class/net/wlan1/phy80211/name)" set netns name phone
wpa_passphrase {name} {password} >/run/phone.conf
systemd-run --unit phone ip netns exec phone wpa_supplicant -i wlan1 -c /run/phone.conf
ip -n phone address add 10.42.0.2/24 dev wlan1
"""
# The home router is the second radio, and Imager's Wi-Fi is as Trixie keeps it.
HOME = """
ip netns add home
iw phy "$(cat /sys/class/net/wlan1/phy80211/name)" set netns name home
printf 'network={\\nssid="Home"\\npsk="fifteen two"\\nmode=2\\nfrequency=2437\\n' >/run/home.conf
printf 'proto=RSN\\nkey_mgmt=WPA-PSK\\npairwise=CCMP\\n}\\n' >>/run/home.conf
systemd-run --unit home ip netns exec home wpa_supplicant -i wlan1 -c /run/home.conf
"""
NETPLAN = """
network:
  renderer: NetworkManager
  wifis:
    wlan0: {addresses: [192.168.1.50/24], access-points: {Home: {password: fifteen two}}}
"""
BROWSER = """
import http.client, json, sys
host, path, body = sys.argv[1:]
connection = http.client.HTTPConnection(host)
connection.request("POST" if body else "GET", path, body or None, {"Origin": f"http://{host}"})
response = connection.getresponse()
print(json.dumps([response.status, response.read().decode()]))
"""
# lgpio's polling and the lights' frames slow an emulated processor, and a phone needs neither.
SCREEN_ONLY = "[buttons]\nenabled = false\n[buzzer]\nenabled = false\n[track]\ndriver = 'none'\n"


@pytest.fixture
def pi(new_pi, installed):
    with new_pi(installed) as pi:
        pi.power_on()
        yield pi


def from_the_phone(pi, host, path, body=""):
    words = ["ip", "netns", "exec", "phone", "python3", "-c", BROWSER, host, path, body]
    return json.loads(pi.shell(shlex.join(words)))


def scan_the_screen(pi):
    picture = ImageOps.expand(pi.await_screen().convert("L").resize((512, 256), 0), 16)
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def assert_the_token_lets_a_phone_peg(pi, host, query):
    assert from_the_phone(pi, host, "/")[0] == 403
    assert from_the_phone(pi, host, "/api/command?t=wrong", "peg blue 9")[0] == 403
    status, page = from_the_phone(pi, host, f"/?{query}")
    assert status == 200 and "<script" in page
    assert from_the_phone(pi, host, f"/api/command?{query}", "peg red 7")[0] == 200
    pi.await_scores(red=7, blue=0)


def test_the_code_on_the_screen_leads_a_phone_to_the_page_at_the_pis_own_address(pi):
    pi.shell(ROUTER)
    pi.configure(f"{SCREEN_ONLY}[web]\nphones = true")
    pi.learn_token()
    pi.command("press menu")
    pi.command("press 5")
    pi.command("press 6")
    (code,) = eventually(lambda: scan_the_screen(pi), "a code on the screen")
    address = urlsplit(code)
    assert address.netloc == "192.168.1.50:8121"
    assert_the_token_lets_a_phone_peg(pi, address.netloc, address.query)


def test_a_phone_joins_the_installers_hotspot_and_reaches_the_page(pi):
    name, password = "Zoe's; club", 'fifteen\\two "4"'
    settings = f"{SCREEN_ONLY}[hotspot]\nname = {json.dumps(name)}\npassword = {json.dumps(password)}"
    pi.shell(f"{RADIOS}\necho {shlex.quote(settings)} >{SETTINGS}")
    assert "sudo reboot" in pi.install("current", "--hotspot-only")
    pi.power_on()  # from the wall
    eventually(lambda: "10.42.0.1/" in pi.shell("ip address"), "the hotspot")
    eventually(lambda: "--dhcp-range=10.42.0." in pi.shell("pgrep -a dnsmasq || true"), "addresses on offer")
    pi.shell(JOIN.format(name=shlex.quote(name), password=shlex.quote(password)))
    eventually(lambda: "state UP" in pi.shell("ip -n phone link show wlan1"), "the phone to join")
    pi.learn_token()
    assert_the_token_lets_a_phone_peg(pi, "10.42.0.1:8121", f"t={pi.token}")
    assert f'set up to offer "{name}"' in pi.doctor()


def test_the_home_wifi_leaves_netplan_without_a_break_and_is_joined_after_a_cut(pi):
    def await_home():
        pi.shell(HOME)
        eventually(lambda: "192.168.1.50/" in pi.shell("ip address"), "the home network")

    pi.shell(f"{RADIOS}\necho {shlex.quote(SCREEN_ONLY)} >{SETTINGS}; systemctl restart pegboard")
    pi.shell(f"echo {shlex.quote(NETPLAN)} >/etc/netplan/90-NM-home.yaml; /usr/libexec/netplan/generate")
    pi.shell("modprobe mac80211_hwsim; systemctl start NetworkManager")
    await_home()
    assert "a power cut while the Pi starts can erase it" in pi.doctor()
    joined = pi.shell("nmcli -g UUID,ACTIVE-PATH connection show --active")

    # With no wheels it can build nothing, and the network comes first.
    pi.at_length("rm -r wheels; ! pegboard setup 2>&1")
    pi.shell("rm /run/NetworkManager/system-connections/netplan-*; nmcli connection reload")
    assert pi.shell("nmcli -g UUID,ACTIVE-PATH connection show --active") == joined
    pi.power_on()  # from the wall
    assert pi.shell("ls /etc/netplan") == ""
    await_home()
    assert "No faults found" in pi.doctor()
