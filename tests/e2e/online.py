"""A real `ochi serve`, and a small WebSocket client that can also misbehave."""

import contextlib
import json
import os
import re
import secrets
import socket
import struct
import subprocess
import tempfile
from pathlib import Path

OCHI = Path(os.environ["OCHI_BIN"], "ochi")
PATIENCE = 60
GAMES = [game["id"] for game in json.loads(subprocess.check_output([OCHI, "games", "--json"]))["games"]]
TEXT, CLOSE, PING, PONG = 1, 8, 9, 10


@contextlib.contextmanager
def serving(data, *arguments):
    """Gives the process, with its `port`."""
    command = [OCHI, "serve", "--listen", "127.0.0.1:0", "--data", data, *arguments]
    # Python ignores SIGXFSZ, so a limit on the size of files acts as a full disk, for its log too.
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, restore_signals=False) as server,
    ):
        try:
            server.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
            yield server
        finally:
            server.terminate()


def frame(payload, opcode=TEXT, is_last=True):
    size = len(payload)
    length = (
        bytes([128 | size]) if size < 126 else struct.pack("!BQ" if size > 65535 else "!BH", 254 + (size > 65535), size)
    )
    return bytes([is_last << 7 | opcode]) + length + bytes(4) + payload


class Player(contextlib.AbstractContextManager):
    def __init__(self, port, name=None, secret=None, headers="", is_narrow=False):
        self.socket = socket.socket()
        self.socket.settimeout(PATIENCE)
        if is_narrow:
            # So that the kernel's buffers are soon full.
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        self.socket.connect(("127.0.0.1", port))
        self.socket.sendall(
            f"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n{headers}"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        self.stream = self.socket.makefile("rb")
        while self.stream.readline().strip():
            pass
        self.secret = secret or secrets.token_hex(16)
        if name:
            rules = dict.fromkeys(GAMES, 1)
            self.send("hello", version=1, rules=rules, name=name, secret=self.secret, run=secrets.token_hex(16))

    def __exit__(self, *_):
        self.stream.close()
        self.socket.close()

    def send(self, kind, **fields):
        self.socket.sendall(frame(json.dumps({"type": kind} | fields).encode()))

    def read_frame(self):
        first, size = self.stream.read(2)
        if size >= 126:
            size = int.from_bytes(self.stream.read(2 if size == 126 else 8))
        return first & 15, self.stream.read(size)

    def expect(self, kind, holds=lambda message: True):
        while True:
            opcode, payload = self.read_frame()
            assert opcode != CLOSE, f"closed before a {kind}: {payload}"
            if opcode == TEXT and (message := json.loads(payload))["type"] == kind and holds(message):
                return message

    def make_room(self, game="sixball", mode="versus"):
        self.send("create", game=game, mode=mode)
        return self.expect("room")["code"]

    def get_ready(self, game="sixball"):
        self.send("sit", game=game, options={}, ready=True)
