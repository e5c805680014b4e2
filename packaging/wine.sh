#!/usr/bin/env bash
# Runs ThatPhoto's Windows build under Wine, as a user whose name is outside ASCII.
#
#   packaging/wine.sh                      index ../shared/photos/home, search, run the main tests
#   packaging/wine.sh test [ARGUMENTS]     only pytest, by default on all tests
#   packaging/wine.sh run PROGRAM [...]    one Windows program, as in: run python -m desktop_app.cli
#   packaging/wine.sh run cmd /c run.cmd   the real set-up, whose Qt is too new for Wine
#
# It needs root, debootstrap, micromamba, pip, and the models of `./run models download`. Its work
# is kept in WINE_WORK, and a second run goes on from there. It deletes nothing, and the checkout,
# the photos and the models are mounted read-only, where only its own processes see them.
set -euo pipefail

script=$(readlink -f "$0")
checkout=$(dirname "$(dirname "$script")")
shared=$(readlink -m "$checkout/../shared")
caches=${XDG_CACHE_HOME:-$HOME/.cache}
work=$(readlink -m "${WINE_WORK:-$caches/thatphoto-wine}")
models=${THATPHOTO_MODELS:-$caches/thatphoto/models}
hub=${HF_HUB_CACHE:-${HF_HOME:-$caches/huggingface}/hub}
root=$work/root
user='Zoë 李'
home=/wine/drive_c/users/$user

MAIN_TESTS=(
    tests/windows
    tests/core/library/test_exporting.py
    tests/core/library/test_repair.py
    tests/models/test_download.py
)

fail() { echo "wine.sh: $*" >&2 && exit 1; }

# Does a step unless it was done before with the same inputs, which are read from standard input.
once() {
    local inputs
    inputs=$(cat - <(declare -f "$1") | cksum)
    [ "$(cat "$work/$1.done" 2>/dev/null)" != "$inputs" ] || return 0
    echo "== ${1//_/ }" >&2
    "$1" >&2 </dev/null
    echo "$inputs" >"$work/$1.done"
}

# Debian 12's Wine 8 cannot run numpy 2.
install_wine() {
    unshare --mount debootstrap --variant=minbase --include=wine,wine64,fonts-dejavu-core \
        trixie "$root" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"}
}

install_python() {
    micromamba create --yes --quiet --platform win-64 --override-channels --channel conda-forge \
        --prefix "$work/python" python=3.12
}

# Unlike pip, uv reads a package's requirements as another system would.
install_packages() {
    python3 -m pip install --quiet --upgrade --target "$work/uv" uv
    # PyPI has no Windows build of the first two. After 6.8, Qt needs an ICU that Wine lacks.
    printf '%s\n' {hnswlib,llama-cpp-python}'; sys_platform == "none"' \
        {pyside6-essentials,pyside6-addons,shiboken6}'==6.8.*' >"$work/overrides.txt"
    grep -viE '^(pyside6|shiboken6)' "$checkout/packaging/constraints.txt" >"$work/constraints.txt"
    "$work/uv/bin/uv" pip install --quiet --cache-dir "$work/uvcache" \
        --python-platform windows --python-version 3.12 --target "$work/python/Lib/site-packages" \
        --overrides "$work/overrides.txt" --constraints "$work/constraints.txt" \
        --editable "$checkout[dev]"
}

read_only() { mkdir -p "$root$2" && mount --bind -o ro "$1" "$root$2"; }
in_memory() { mkdir -p "$root$1" && mount -t tmpfs tmpfs "$root$1"; }

# What is written there goes to memory, and the original stays as it is.
as_a_copy() {
    local layer
    layer=$(mktemp -d -p "$root/tmp")
    mkdir -p "$layer"/{upper,work} "$root$2"
    mount -t overlay overlay -o "lowerdir=$1,upperdir=$layer/upper,workdir=$layer/work" "$root$2"
}

mount_the_system() {
    mount -t proc proc "$root/proc"
    mount -t sysfs -o ro sysfs "$root/sys"
    in_memory /tmp
    in_memory /dev
    for device in null zero random urandom; do
        touch "$root/dev/$device" && mount --bind "/dev/$device" "$root/dev/$device"
    done
    read_only /etc/ssl/certs /etc/ssl/certs
    cp --dereference --remove-destination /etc/resolv.conf "$root/etc"
    read_only "$work/python" /python
    read_only "$checkout" /checkout
    read_only "$shared" /shared
}

mount_the_users_folders() {
    in_memory "$home/AppData/Local"
    mkdir "$root$home/AppData/Local/Temp"
    local copy=$home/AppData/Local/thatphoto/Cache/models
    as_a_copy "$models" "$copy"
    [ -d "$hub" ] || return 0
    # A model that was found in the hub's cache is recorded with its path there.
    as_a_copy "$hub" "$home/.cache/huggingface/hub"
    find "$root$copy" -maxdepth 2 -name 'files-*.txt' \
        -exec sed -i "1s|^$hub|C:/users/$user/.cache/huggingface/hub|" {} +
}

# Python's own C runtime is used in place of Wine's, so that it behaves as on Windows.
inside() {
    env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root USER="$user" LANG=C.UTF-8 \
        XDG_RUNTIME_DIR=/tmp \
        ${DISPLAY:+"DISPLAY=$DISPLAY"} WINEPREFIX=/wine WINEDEBUG=-all \
        WINEDLLOVERRIDES='ucrtbase=n,b;mscoree,mshtml,winedbg.exe,winemenubuilder.exe=' \
        WINEPATH="C:\\users\\$user\\venv\\Scripts;Z:\\python;Z:\\python\\Library\\bin" \
        PYTHONPATH='Z:\checkout' PYTHONPYCACHEPREFIX='C:\pycache' HF_HUB_OFFLINE=1 \
        ${THATPHOTO_CONDA_FORGE:+"THATPHOTO_CONDA_FORGE=$THATPHOTO_CONDA_FORGE"} \
        ${THATPHOTO_LLAMA_WHEELS:+"THATPHOTO_LLAMA_WHEELS=$THATPHOTO_LLAMA_WHEELS"} \
        THATPHOTO_ENV="C:\\users\\$user\\environment" \
        SSL_CERT_FILE='Z:\etc\ssl\certs\ca-certificates.crt' \
        QT_QPA_FONTDIR='Z:\usr\share\fonts\truetype\dejavu' \
        chroot "$root" env --chdir=/checkout "$@"
}

# Through pipes, since Python cannot start on the handle that Wine makes of a plain file.
windows() { { cat | inside wine "$@" 2>&1 >&3 | cat >&2; } 3>&1 | cat; }

make_the_user() {
    inside wine wineboot --init
    windows 'Z:\python\python.exe' -m venv --without-pip --system-site-packages \
        "C:\\users\\$user\\venv"
    inside wineserver --wait
}

thatphoto() { windows python -m desktop_app.cli "$@" </dev/null; }

expect() {
    local answer
    answer=$(thatphoto "${@:2}")
    printf '> thatphoto %s\n%s\n' "${*:2}" "$answer"
    grep -qF "$1" <<<"$answer" || fail "the answer lacks $1"
}

# Reading the words in every photo would take most of an hour.
index_and_search() {
    thatphoto analysers off text
    thatphoto index 'Z:\shared\photos\home'
    expect '"photos": 239' status --json
    expect '"pending": 0' status --json
    expect 'Summer holiday\IMG_1001.jpg' search --top 1 'a polar bear in Lisbon in 2019'
    expect 'Road trip\IMG_1000.jpg' search --top 1 'drei Männer essen Bananen'
}

run_tests() { windows python -m pytest -p no:cacheprovider "$@" </dev/null; }

if [ "${WINE_ENTERED:-}" != yes ]; then
    case ${1:-test} in test | run) ;; *) fail "unknown argument $1; see the top of $script" ;; esac
    [ "$(id -u)" = 0 ] || fail "run it as root, which a chroot needs"
    for tool in debootstrap micromamba unshare; do
        command -v $tool >/dev/null || fail "$tool is not installed"
    done
    [ -d "$shared/photos/home" ] || fail "$shared/photos/home does not exist"
    [ -d "$models" ] || fail "$models does not exist; run ./run models download"
    case $work/ in "$checkout"/*) fail "WINE_WORK must be outside the checkout" ;; esac
    mkdir -p "$work"
    once install_wine </dev/null
    once install_python </dev/null
    cat "$work/install_python.done" "$checkout"/{pyproject.toml,packaging/constraints.txt} |
        once install_packages
    # The mounts, and every process that Wine starts, end with this command.
    WINE_ENTERED=yes exec unshare --mount --pid --kill-child "$script" "$@"
fi

mount_the_system
once make_the_user <"$work/install_python.done"
mount_the_users_folders
case ${1:-} in
    run) windows "${@:2}" ;;
    test) run_tests "${@:2}" ;;
    *)
        index_and_search
        run_tests "${MAIN_TESTS[@]}"
        echo "The Windows build passed under Wine."
        ;;
esac
