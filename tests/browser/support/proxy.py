"""Real nginx with the files in docs/host, on loopback."""

import socket
import subprocess
from contextlib import contextmanager, suppress

from benchmarks.live import reserved_port
from scripts.nginx import find_nginx
from tests.browser.support.server import HOST_NAME
from tests.support.paths import ROOT

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, port, upstream_port, changes):
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem", "-subj", f"/CN={HOST_NAME}"]
    subprocess.run([*certify.split(), *files], cwd=folder, check=True, capture_output=True)
    with reserved_port() as plain_port:
        here = {
            "/etc/letsencrypt/live/games.example.org": str(folder),
            "games.example.org": HOST_NAME,
            "listen 80": f"listen 127.0.0.1:{plain_port}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "127.0.0.1:8642": f"127.0.0.1:{upstream_port}",
        }
        with _running("nginx.conf", folder, port, here | changes):
            yield


def nginx_for_nodes(folder, port, nodes):
    here = {f"172.28.0.{11 + n}:8642": f"127.0.0.1:{node.port}" for n, node in enumerate(nodes)}
    here["listen 80"] = f"listen 127.0.0.1:{port}"
    return _running("nginx-nodes.conf", folder, port, here)


@contextmanager
def _running(name, folder, port, changes):
    site = (ROOT / "docs" / "host" / name).read_text()
    for old, new in changes.items():
        assert old in site
        site = site.replace(old, new)
    paths = "".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
        f"http {{ access_log access.log; {paths}\n{site}}}"
    )
    command = [find_nginx(), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            while not _listens(port):
                with suppress(subprocess.TimeoutExpired):
                    raise AssertionError(f"nginx has ended with {process.wait(0.02)}")
            yield
        finally:
            process.terminate()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
