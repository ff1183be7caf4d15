#!/usr/bin/env bash
# Usage: wine.sh PROGRAM ARGUMENTS
# Runs it under Wine, with a Windows Python on the path. Either is first set up if it is missing.
set -euo pipefail
folder=${WINE_FOLDER:-${XDG_CACHE_HOME:-$HOME/.cache}/screwball-wine}
python=$folder/python

if ! command -v wine >/dev/null; then
    if ! command -v apt-get >/dev/null; then
        echo "This needs Wine, and can install it only with apt-get. Install it yourself." >&2
        exit 1
    fi
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root apt-get install -qq --yes --no-install-recommends wine wine64
fi
if [ ! -e "$python/python.exe" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba on the PATH, to fetch a Windows Python. Install it." >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$python" --platform win-64 \
        --channel conda-forge --override-channels python=3.11
fi

export WINEPREFIX=$folder/prefix WINEDEBUG=-all
# The first two would ask to download Mono and Gecko. NumPy crashes with Wine's own C library.
export WINEDLLOVERRIDES="mscoree,mshtml=;ucrtbase=n,b"
export WINEPATH="Z:${python//\//\\};Z:${python//\//\\}\\Library\\bin"
if [ ! -e "$folder/ready" ]; then
    wine winecfg -v win10
    touch "$folder/ready"
fi
# Wine's Python cannot write to a file that it inherits, and its console garbles what is drawn.
wine "$@" </dev/null 2>&1 | cat
