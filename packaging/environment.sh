# Sourced by ./run and ./run-tests. Makes or updates the environment in .venv.
# Messages go to standard error, so that `./run ... --json` prints only JSON.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

note() { printf '%s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

# What is missing, as the names that each package manager knows it by.
apt_packages=() dnf_packages=() pacman_packages=()
lacks() { apt_packages+=("$1") dnf_packages+=("$2") pacman_packages+=("$3"); }

# Installs what is missing when root. Otherwise prints the command to run, and fails.
install_missing() {
    [ ${#apt_packages[@]} -gt 0 ] || return 0
    local command
    if have dnf; then
        command="dnf install -y ${dnf_packages[*]}"
    elif have pacman; then
        command="pacman -S --needed --noconfirm ${pacman_packages[*]}"
    else
        command="apt-get install -y ${apt_packages[*]}"
    fi
    apt_packages=() dnf_packages=() pacman_packages=()
    if [ "$(id -u)" != 0 ]; then
        note "ThatPhoto needs $1. Run this, then try again:"
        note "    sudo $command"
        return 1
    fi
    note "Installing $1: $command"
    case $command in apt-get*) apt-get update >&2 </dev/null || true ;; esac
    DEBIAN_FRONTEND=noninteractive $command >&2 </dev/null
}

need_qt_libraries() {
    [ "$(uname)" = Linux ] || return 0
    local present library apt dnf pacman
    present=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
    while read -r library apt dnf pacman; do
        case $present in *"$library "*) ;; *) lacks "$apt" "$dnf" "$pacman" ;; esac
    done < <(grep -v '^#' "$root/resources/qt-libraries.txt")
    [ -d /usr/share/fonts ] || lacks fonts-dejavu-core dejavu-sans-fonts ttf-dejavu
    install_missing "system libraries for its window"
}

find_python() {
    local name
    for name in ${PYTHON:-} python3 python3.13 python3.12 python3.11 python3.14 python; do
        if have "$name" && "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
            echo "$name"
            return
        fi
    done 2>/dev/null
    note "ThatPhoto needs Python 3.11 or later. Install it, or name it in PYTHON."
    return 1
}

need_build_tools() {
    if [ "$(uname)" = Darwin ]; then
        xcode-select -p >/dev/null 2>&1 && return
        note "ThatPhoto needs a C++ compiler. Run this, then try again:"
        note "    xcode-select --install"
        return 1
    fi
    { have "${CXX:-c++}" && have make; } || lacks build-essential "gcc-c++ make" base-devel
    local version headers
    version=$("$1" -c 'import sysconfig; print(sysconfig.get_python_version())')
    headers=$("$1" -c 'import sysconfig; print(sysconfig.get_path("include"))')
    [ -f "$headers/Python.h" ] || lacks "python$version-dev" python3-devel python
    "$1" -c 'import ensurepip' 2>/dev/null || lacks "python$version-venv" python3-pip python
    install_missing "a C++ compiler and Python's headers, to build llama.cpp and hnswlib"
}

pip_install() {
    "$venv/bin/python" -m pip install --disable-pip-version-check \
        --constraint "$root/packaging/constraints.txt" "$@" >&2 </dev/null
}

install_llama() {
    local gpu=""
    if [ "$(uname)" = Darwin ]; then
        gpu=METAL
    elif nvidia-smi >/dev/null 2>&1; then
        PATH=$PATH:/usr/local/cuda/bin
        if have nvcc; then gpu=CUDA; else note "No CUDA toolkit (nvcc): llama.cpp will use the CPU."; fi
    fi
    note "Building llama.cpp${gpu:+ for $gpu}. The first time, this takes about ten minutes."
    # pip's cache does not tell builds with different options apart.
    if [ -n "$gpu" ]; then
        CMAKE_ARGS="-DGGML_$gpu=ON" pip_install --no-cache-dir llama-cpp-python && return
        note "The $gpu build failed. Building for the CPU instead."
    fi
    CMAKE_ARGS="-DGGML_METAL=OFF" pip_install llama-cpp-python
}

# Changes with the dependencies, the checkout's path, and an upgrade of the system's Python.
fingerprint() {
    echo "$root $("$venv/bin/python" -V 2>&1)" |
        cat - "$root/pyproject.toml" "$root/packaging/constraints.txt" | cksum
}

# With "dev", also installs the tools for tests and checks.
need_environment() {
    local extra=${1:-} python
    if [ "$(cat "$venv/ready$extra" 2>/dev/null)" = "$(fingerprint)" ]; then return; fi
    python=$(find_python)
    need_build_tools "$python"
    note "Setting up ThatPhoto's environment in $venv"
    "$venv/bin/python" -m pip --version >/dev/null 2>&1 || "$python" -m venv --clear "$venv"
    install_llama
    pip_install --editable "$root${extra:+[$extra]}"
    fingerprint | tee "$venv/ready" >"$venv/ready$extra"
}
