"""What the server's benchmarks share: a Skyline, an nginx and a made-up forge, all on loopback."""
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
import urllib.request
from contextlib import contextmanager
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
YEAR = [date(2024, 1, 1) + timedelta(day) for day in range(366)]


def require(*tools):
    missing = [tool for tool in tools if not shutil.which(tool)]
    if missing:
        sys.exit(f"install {', '.join(missing)} first")


def counts(login):
    """A made-up year, which the number that ends the login decides."""
    seed = int(re.search(r"\d+$", login)[0])
    return [(day * day + seed * day + seed) % 23 % 17 for day in range(len(YEAR))]


class Forge(ThreadingHTTPServer):
    """Knows every login that ends with a number. Its mood is "well", "failing" or "stalled"."""

    daemon_threads, request_queue_size, mood = True, 128, "well"

    class Calendar(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.server.mood == "stalled":
                return time.sleep(20)
            login = re.match(r"/users/([\w-]+\d)/", self.path)
            if self.server.mood == "failing" or not login:
                return self.send_error(404 if self.server.mood == "well" else 500)
            cells = "".join(
                f'<td class="ContributionCalendar-day" id="d{day}" data-date="{day}"></td>'
                f'<tool-tip for="d{day}">{count or "No"} contributions on that day.</tool-tip>'
                for day, count in zip(YEAR, counts(login[1])))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(f"<table><tr>{cells}</tr></table>".encode())

        def log_message(self, *_):
            pass

    def __init__(self):
        super().__init__(("127.0.0.1", 0), self.Calendar)
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Skyline:
    """A server on a free port, whose log is read and dropped."""

    def __init__(self, forge, *options):
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("GH_", "GITHUB_"))}
        self.process = subprocess.Popen(
            [ROOT / "skyline", "--serve", "--listen", "127.0.0.1:0", *options], env=environment | {"GITHUB_SERVER_URL": forge.url},
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.port = int(re.search(rb"1:(\d+)", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.drain = subprocess.Popen(["cat"], stdin=self.process.stdout, stdout=subprocess.DEVNULL)

    def get(self, path, body=None):
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(self.url + path, body) as reply:
            return reply.read()

    def status(self, field):
        """A number from /proc, such as Threads, or VmRSS in kilobytes."""
        return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
        self.drain.wait()


@contextmanager
def nginx(folder, http):
    """Runs nginx with that http block, in which PORT stands for the free port that it gives."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    folder.chmod(0o755)
    drafts = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"daemon off; worker_processes auto; pid {folder}/pid; events {{ worker_connections 4096; }}\n"
        f"http {{ {drafts}\n{http.replace('PORT', str(port))}\n}}")
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            while process.poll() is None and not (folder / "pid").exists():
                time.sleep(0.05)
            yield port
        finally:
            process.terminate()
