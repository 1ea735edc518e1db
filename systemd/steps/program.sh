# shellcheck shell=bash
# Building the program and its settings, beside the version that is running.

packages=(python3-venv python3-lgpio python3-evdev python3-numpy espeak-ng polkitd)
# In a virtual environment, this holds the installer and the wheel that it was built from.
shared=share/pegboard
example=site-packages/pegboard/settings.example.toml
venv=$home/venv-$stamp
camera=
offered_settings=

# The virtual environment that a link to `pegboard` leads into.
venv_of() {
    local program
    program=$(readlink -m "$1")
    echo "${program%/*/*}"
}

edit_settings() {
    "$1/bin/python" -I -X utf8 "$1/$shared/systemd/edit_settings.py" "${@:2}"
}

# Installs from a folder, a ZIP or a wheel by that version's own installer, which knows what it needs.
hand_over() {
    local source=$1 folder=$1 installer wheel
    [[ -e $source ]] || fail "there is no $source. Give Pegboard's folder, its ZIP or its wheel."
    if [[ ! -d $source ]]; then
        folder=$(mktemp -d)
        unfinished+=("$folder")
        "$bin/python3" -m zipfile --extract "$source" "$folder" 2>/dev/null ||
            fail "could not unpack $source. It must be a whole ZIP or wheel: fetch or copy it again."
    fi
    for installer in "$folder"/{,*/,*.data/data/"$shared"/}systemd/install.sh; do
        if [[ -f $installer ]]; then break; fi
    done
    [[ -f $installer ]] || fail "$source holds no Pegboard with an installer."
    [[ -d ${installer%/*}/steps ]] ||
        fail "$source is from before releases had numbers. To return to your last version: sudo pegboard go-back"
    # pip goes by a wheel's name, and a browser may have changed that.
    for wheel in "$folder"/pegboard-*.dist-info; do
        [[ ! -d $wheel || -d $source ]] ||
            cp "$source" "${installer%/systemd/*}/$(basename "$wheel" .dist-info)-py3-none-any.whl"
    done
    trap : HUP INT TERM # so that the folder stays until that installer has finished with it
    bash "$installer" "${@:2}"
}

# A board that was somehow built on a 32-bit system may still be upgraded.
check_word_size() {
    $dry_run || [[ -L $command || $("$bin/getconf" LONG_BIT) == 64 ]] ||
        fail "this system is 32-bit, and PyPI has no Pillow or msgspec built for it." \
            "Write Raspberry Pi OS Lite (64-bit) to the card, and run this again."
}

install_packages() {
    DEBIAN_FRONTEND=noninteractive step "$bin/apt-get" install --yes "$@" ||
        fail "could not install the system's packages. Check the network, and run this again."
}

pip() {
    step "$venv/bin/pip" "$1" --quiet --disable-pip-version-check --prefer-binary "${@:2}"
}

# NumPy is the system's, since Picamera2 breaks on any other. No card reader is built for a 32-bit system.
build_program() {
    local extras=pi,sight
    $dry_run || [[ $("$bin/getconf" LONG_BIT) == 64 ]] || extras=pi
    $dry_run || unfinished+=("$venv")
    if ! {
        step "$bin/python3" -m venv --system-site-packages "$venv" &&
            step mkdir -p "$venv/$shared" &&
            make_wheel &&
            pip install "$(own_wheel)[$extras]" &&
            step "$venv/bin/python" -I -c "import pegboard.cli, gpiozero, luma.oled.device"
    }; then
        fail "could not build the program; the reason is above. Any installed version is as it was."
    fi
}

own_wheel() {
    echo "$venv/$shared"/pegboard-*.whl
}

make_wheel() {
    local origin=${here%/*} copy=$venv/source
    if [[ ! -e $origin/pyproject.toml ]]; then
        step cp "$origin"/pegboard-*.whl "$venv/$shared"
        return
    fi
    # pip builds where the source is, and would leave root's files in the clone.
    step mkdir "$copy" &&
        step cp -R "$origin"/{pyproject.toml,README.md,LICENSE,pegboard,systemd} "$copy" &&
        { $dry_run || remove_retired_files "$copy"; } &&
        pip wheel --no-deps --wheel-dir "$venv/$shared" "$copy" &&
        step rm -r "$copy"
}

# A folder that was unpacked over an older one still has them.
remove_retired_files() {
    (cd "$1" && grep -v '^#' systemd/retired.txt | xargs rm -f && find . -type d -empty -delete)
}

# Whether nobody has made the board's settings their own.
has_no_settings() {
    local file
    [[ -e $settings || -L $settings ]] || return 0
    for file in "$home"/venv-*/lib/*/"$example"; do
        if cmp --silent "$file" "$settings"; then return; fi
    done
    false
}

choose_settings() {
    local examples=("$venv"/lib/python3*/"$example")
    if has_no_settings; then
        chosen_settings=${offered_settings:-${examples[0]}}
        return
    fi
    chosen_settings=$settings
    [[ -z $offered_settings ]] || cmp --silent "$offered_settings" "$settings" ||
        outcome+=("The board has settings of its own, so they are kept and $offered_settings is not used.")
}

# The settings remember the camera, so each update installs what it needs.
build_camera() {
    local named=none
    $dry_run || named=$(edit_settings "$venv" "$chosen_settings" camera) ||
        fail "could not read the settings. Mend them, and run this again. Any installed version is as it was."
    case ${camera:-$named} in
    pi)
        install_packages --no-install-recommends python3-picamera2
        step "$venv/bin/python" -I -c "import picamera2, onnxruntime"
        ;;
    usb) pip install "$(own_wheel)[usb-camera]" && step "$venv/bin/python" -I -c "import cv2, onnxruntime" ;;
    esac || fail "could not set the camera up; the reason is above. Any installed version is as it was."
}

install_settings() {
    if [[ $chosen_settings != "$settings" ]]; then
        step install -D -m 644 "$chosen_settings" "$settings.new"
        step "$bin/sync"
        step mv "$settings.new" "$settings"
    fi
    [[ -z $camera ]] || $dry_run || camera=$(edit_settings "$venv" "$settings" camera "$camera")
}
