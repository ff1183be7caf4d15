"""Real Caddy on the loopback address, with TLS and the manual's own configuration."""

import os
import re
import socket
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

from .paths import CHECKOUT
from .webdriver.waiting import wait_until

_ONLY_HERE = "{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\n"
_NEW_CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    " -addext subjectAltName=DNS:localhost -keyout key.pem -out certificate.pem"
)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def _is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def caddy(folder, mistake=("", "")):
    """`mistake` is a part of the manual's configuration, and what to put in its place."""
    port, hosts_port = _free_port(), _free_port()
    manual = (CHECKOUT / "docs" / "reference" / "network.md").read_text("utf-8")
    site = re.search(r"```caddyfile\n(.*?)```", manual, re.S)[1].replace(*mistake)
    site = site.replace("example.org", f"localhost:{port}").replace("7777", str(hosts_port))
    (folder / "Caddyfile").write_text(_ONLY_HERE + site)
    subprocess.run(_NEW_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    own_files = {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    with subprocess.Popen(["caddy", "run"], cwd=folder, env=os.environ | own_files) as process:
        try:
            wait_until(lambda: _is_listening(port), bool)
            url = f"https://localhost:{port}/cards"
            yield SimpleNamespace(
                host_options=("--port", str(hosts_port), "--public-url", url),
                trust={"SSL_CERT_FILE": str(folder / "certificate.pem")},
            )
        finally:
            process.kill()
