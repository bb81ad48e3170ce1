# Shared by ./run, ./run-tests and .ci/run. Its messages go to standard error, so that a command's output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

needed_packages() {
    grep -v '^#' "$root/.ci/packages"
}

# Installs those of the packages that are missing. Without apt it does nothing, and a failed build names them.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 || {
        echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    }
}

# Builds the given targets, or everything, in build/. REELWRIGHT_CMAKE_OPTIONS adds to the configuration.
build() {
    # shellcheck disable=SC2046
    install_packages $(needed_packages)
    if [[ ! -f $root/build/build.ninja || -n ${REELWRIGHT_CMAKE_OPTIONS:-} ]]; then
        # shellcheck disable=SC2086
        cmake -S "$root" -B "$root/build" -G Ninja --log-level=WARNING ${REELWRIGHT_CMAKE_OPTIONS:-} >&2 || {
            echo "Reelwright needs a C++20 compiler, CMake, Ninja, Qt 6.4 or newer and some libraries." >&2
            echo "On Debian these are:" $(needed_packages) >&2
            return 1
        }
    fi
    ninja -C "$root/build" -j "$(getconf _NPROCESSORS_ONLN)" "$@" >&2
}
