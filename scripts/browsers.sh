#!/usr/bin/env bash
# Usage: browsers.sh chromium|firefox|webkit COMMAND...
# Sets up whatever the browser tests lack for that browser, and then runs the command.
set -euo pipefail
tools=${BROWSER_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/screwball-browsers}
PATH=$PATH:$tools/caddy/bin:$tools/geckodriver/bin

has() { command -v "$1" >/dev/null; }

need() {
    has "$1" && return
    echo "This needs $2, and can install that only with $1. Install either yourself." >&2
    exit 1
}

from_debian() {
    need apt-get "$*"
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root apt-get install -qq --yes --no-install-recommends "$@"
}

from_conda_forge() {
    need micromamba "$1"
    micromamba create --quiet --yes --prefix "$tools/$1" --channel conda-forge --override-channels "$1"
}

has openssl || from_debian openssl
# Debian's package would also start a web server on port 80.
has caddy || from_conda_forge caddy

browser=$1
shift
case $browser in
chromium)
    has chromium || has chromium-browser || from_debian chromium
    ;;
firefox)
    has firefox-esr || has firefox || from_debian firefox-esr
    has geckodriver || from_conda_forge geckodriver
    ;;
webkit)
    bindings='import gi; gi.require_version("WebKit2", "4.1")'
    has WebKitWebDriver && has xvfb-run && has xauth && /usr/bin/python3 -c "$bindings" 2>/dev/null ||
        from_debian webkit2gtk-driver gir1.2-webkit2-4.1 python3-gi glib-networking xvfb xauth
    set -- xvfb-run --auto-servernum --server-args "-screen 0 1600x1200x24" "$@"
    ;;
*)
    echo "The browsers are chromium, firefox and webkit, not $browser." >&2
    exit 2
    ;;
esac
exec "$@"
