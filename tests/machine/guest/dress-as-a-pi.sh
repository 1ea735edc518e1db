#!/usr/bin/env bash
# Usage: dress-as-a-pi.sh DEBIAN.tar FOLDER
# Makes a plain Debian look like Raspberry Pi OS, and leaves its kernel, initrd and card.img in FOLDER.
# FOLDER/lgpio must hold that library. Nothing is mounted, and nothing is loaded into the host's kernel.
set -euo pipefail
umask 022
here=$(dirname "$(readlink -f "$0")") folder=$2 root=$2/root

put() { mkdir -p "$(dirname "$root$1")" && cat >"$root$1"; }
inside() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }

mkdir "$root"
tar -xf "$1" -C "$root"
kernel=$(ls "$root/lib/modules")

# The header's pins and buses. The compiler then goes, since a Pi must manage without one.
put /usr/src/fakepi/fakepi.c <"$here/fakepi.c"
echo 'obj-m := fakepi.o' | put /usr/src/fakepi/Kbuild
inside make -s -C "/lib/modules/$kernel/build" M=/usr/src/fakepi modules
put "/lib/modules/$kernel/extra/fakepi.ko" <"$root/usr/src/fakepi/fakepi.ko"
echo fakepi | put /etc/modules-load.d/fakepi.conf
inside depmod "$kernel"
inside apt-get purge --yes --auto-remove 'linux-headers-*' make
inside mktirfs -o /boot/initrd -m no -M no --include-modules=virtio_pci,virtio_blk,crc32c_generic,ext4 "$kernel"

# What Raspberry Pi OS has, and the installer relies on.
for group in gpio spi i2c; do inside groupadd --system "$group"; done
inside useradd --create-home --groups gpio,spi,i2c,dialout,audio,input pi
printf 'SUBSYSTEM=="%s", GROUP="%s", MODE="0660"\n' gpio gpio spidev spi i2c-dev i2c | put /etc/udev/rules.d/99-com.rules
echo '[all]' | put /boot/firmware/config.txt
echo 'rootwait' | put /boot/firmware/cmdline.txt

# Only Raspberry Pi's own archive has python3-lgpio, so PyPI's build goes under that name.
mkdir -p "$root/lgpio/usr/lib/python3"
mv "$folder/lgpio" "$root/lgpio/usr/lib/python3/dist-packages"
printf '%s\n' 'Package: python3-lgpio' 'Version: 0' 'Architecture: all' 'Maintainer: -' 'Description: -' |
    put /lgpio/DEBIAN/control
inside sh -c 'dpkg-deb --build /lgpio /lgpio.deb && dpkg --install /lgpio.deb && rm -r /lgpio /lgpio.deb'

# There is no network.
rm -rf "$root"/etc/apt/sources.list* "$root/etc/resolv.conf"
printf '[global]\nno-index = true\nfind-links = /home/pi/wheels\n' | put /etc/pip.conf
echo guest | put /etc/hostname
echo '127.0.0.1 localhost guest' | put /etc/hosts

put /usr/local/lib/agent.py <"$here/agent.py"
for unit in agent traffic; do
    put "/etc/systemd/system/$unit.service" <"$here/$unit.service"
    inside systemctl enable "$unit.service"
done
# A login prompt would take the keys that the test looks for on the console.
inside systemctl mask getty.target

# Every process costs an emulated processor about a second, so start none that the board does not need.
inside systemctl mask timers.target e2scrub_reap.service modprobe@.service proc-sys-fs-binfmt_misc.automount \
    {dev-hugepages,dev-mqueue,sys-kernel-tracing,sys-kernel-config,sys-fs-fuse-connections}.mount \
    systemd-{binfmt,journal-flush,random-seed,sysctl,sysusers,update-utmp,update-utmp-runlevel}.service \
    systemd-{remount-fs,user-sessions,tmpfiles-setup-dev}.service kmod-static-nodes.service
inside systemctl disable NetworkManager.service wpa_supplicant.service # the hotspot's test enables them
rm -r "$root"/lib/systemd/system-generators
printf '%s\n' virtio_console xhci_pci snd_hda_intel uinput | put /etc/modules-load.d/qemu.conf
put /etc/systemd/system/systemd-udev-trigger.service.d/fewer.conf <<'END'
[Unit]
After=systemd-modules-load.service
[Service]
ExecStart=
ExecStart=udevadm trigger --action=add -s gpio -s spidev -s i2c-dev -s virtio-ports -s sound -s input -s net
END

cp "$root/boot/vmlinuz-$kernel" "$folder/kernel"
cp "$root/boot/initrd" "$folder/initrd"
mkfs.ext4 -q -d "$root" -E lazy_itable_init=0 "$folder/card.img" 3G
rm -r "$root"
