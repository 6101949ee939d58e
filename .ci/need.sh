# shellcheck shell=bash disable=SC2034
# The Debian packages that each task needs, and how to get them.

for_library=(g++ cmake ninja-build)
for_apps=("${for_library[@]}" libboost-program-options-dev)
for_tests=("${for_apps[@]}" libgtest-dev libvterm-dev libsdl2-dev git mandoc)
for_packages=("${for_tests[@]}" pkg-config dpkg-dev file qtbase5-dev python3-venv emscripten nodejs)
for_bench=("${for_library[@]}" libbenchmark-dev libpcg-cpp-dev)
for_clang=(clang libclang-rt-dev)
for_libcxx=(clang libc++-dev libc++abi-dev)
mingw=g++-mingw-w64-x86-64-posix
# Earlier versions spend half their time checking the system's headers.
tidy=clang-tidy-22
run_tidy=("$tidy" --quiet --experimental-custom-checks)
# Each version lays some code out differently.
formatter=clang-format-14
for_lint=("${for_tests[@]}" "${for_bench[@]}" "$formatter" "$tidy" shellcheck "$mingw" doxygen
  pkg-config qtbase5-dev)

# need PACKAGE...: installs those that are missing. It leaves standard input and output alone, since
# they may be a scripted game's.
need() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. If the build fails, install your system's equivalent of: $*" >&2
    return
  fi
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    sudo=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  {
    # One unreachable source need not stop us; the install says if it does.
    "${sudo[@]}" apt-get update -qq || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } </dev/null >/dev/null
}

# need_program PROGRAM PACKAGE...: one that is on the PATH will do, wherever it came from.
need_program() { command -v "$1" >/dev/null || need "${@:2}"; }

# once_for STAMP KEY COMMAND...: runs the command unless it last succeeded with the same key.
once_for() {
  [[ -f $1 && $(<"$1") == "$2" ]] && return
  rm -f "$1"
  "${@:3}"
  echo "$2" >"$1"
}

# start NAME COMMAND...: runs it in the background, where it must need nothing more installed.
# The caller declares the associative array `running`, which gets its process id.
# finish NAME: waits for it, prints its output, and fails if it did.
start() {
  mkdir -p build
  "${@:2}" >"build/$1.log" 2>&1 &
  running[$1]=$!
}
finish() {
  local status=0
  wait "${running[$1]}" || status=$?
  cat "build/$1.log"
  return $status
}
