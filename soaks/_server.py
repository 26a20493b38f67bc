"""A server on this machine, for the checks that load one."""

import re
import resource
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from _common import OCHI


def first_number(pattern: str, text: str) -> float:
    return float(re.findall(pattern, text, re.MULTILINE)[0])


@dataclass
class Server:
    pid: int
    port: int

    def megabytes(self, key: str = "VmRSS") -> float:
        return first_number(rf"{key}:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text()) / 1024

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.pid}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9

    def get(self, path: str) -> bytes:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{self.port}{path}") as answer:
            return bytes(answer.read())

    def load_command(self, matches: object, seconds: object, games: str) -> list[str]:
        return [str(OCHI.with_name("ochi_load")), str(self.port), str(matches), str(seconds), games]


@contextmanager
def serving(*arguments: object, launcher: Sequence[str] = ()) -> Iterator[Server]:
    """The launcher must become the server, as `taskset` does."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    command = [*launcher, str(OCHI), "serve", "--listen", "127.0.0.1:0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield Server(process.pid, int(first_number(r":(\d+)/", process.stdout.readline())))
        finally:
            process.terminate()
