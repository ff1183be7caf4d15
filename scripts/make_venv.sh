#!/bin/sh
# Usage: make_venv.sh FOLDER usual|oldest|newest
# Makes a virtual environment on a Python that Screwball can use, or on $PYTHON if that is set.
# It is a shell script because no suitable Python is known yet.
set -eu
venv=$1
wanted=$2
least=$(sed -n 's/^requires-python = ">=3\.\([0-9]*\)"$/\1/p' "$(dirname "$0")/../pyproject.toml")

# Prints the N of Python 3.N, and fails if that is too old or will not run.
minor_of() {
    found=$("$1" -c 'import sys; print(sys.version_info[1] * (sys.version_info[0] == 3))' \
        2>/dev/null </dev/null) && [ "$found" -ge "$least" ] 2>/dev/null && echo "$found"
}

candidates() {
    if [ -n "${PYTHON:-}" ]; then
        echo "$PYTHON"
        return
    fi
    printf '%s\n' python3 python
    IFS=:
    for folder in $PATH; do
        printf '%s\n' "$folder"/python3.[0-9][0-9]
    done
    printf '%s\n' "${PYENV_ROOT:-${HOME:-}/.pyenv}"/versions/3.[0-9][0-9].*/bin/python3
}

choose() {
    best=
    while read -r python; do
        minor=$(minor_of "$python") || continue
        case $wanted in
            usual) best=$python && break ;;
            oldest) [ -z "$best" ] || [ "$minor" -lt "$best_minor" ] || continue ;;
            newest) [ -z "$best" ] || [ "$minor" -gt "$best_minor" ] || continue ;;
        esac
        best=$python best_minor=$minor
    done
    echo "$best"
}

if [ "$wanted" = usual ] && [ -e "$venv/bin/pip" ] && minor_of "$venv/bin/python" >/dev/null; then
    exit 0
fi
python=$(candidates | choose)
if [ -z "$python" ]; then
    echo "Screwball needs Python 3.$least or later. Install it, or name it: make PYTHON=/path/to/python" >&2
    exit 1
fi
# Only what is known to be a virtual environment is emptied.
if [ -e "$venv/pyvenv.cfg" ]; then
    exec "$python" -m venv --clear "$venv"
fi
exec "$python" -m venv "$venv"
