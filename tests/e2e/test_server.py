"""`ochi serve` over real sockets."""

import contextlib
import gzip
import http.client
import os
import resource
import select
import signal
import socket
import socketserver
import ssl
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path

from online import CLOSE, OCHI, PING, PONG, Player, frame, serving


class Server(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix="対戦")))

    def start(self, *arguments):
        self.server = self.enterContext(serving(self.folder / "data", *arguments))

    def player(self, *arguments, **options):
        return self.enterContext(Player(self.server.port, *arguments, **options))

    def get(self, target, method="GET", **headers):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=30)) as connection:
            connection.request(method, target, headers={key.replace("_", "-"): value for key, value in headers.items()})
            response = connection.getresponse()
            return response.status, response.read(), response.headers

    def duel(self, *secrets):
        host, guest = (
            self.player(name, secret) for name, secret in zip(["Ann", "Bob"], secrets or [None] * 2, strict=True)
        )
        guest.send("join", code=host.make_room(), watches=False)
        for player in (host, guest):
            player.get_ready()
        for player in (host, guest):
            player.expect("start")
        return host, guest

    def assert_dropped(self, player, reason, code):
        self.assertEqual(player.expect("refusal", lambda refusal: refusal["final"])["reason"], reason)
        last = next(each for each in iter(player.read_frame, None) if each[0] != PONG)
        self.assertEqual(last, (CLOSE, code.to_bytes(2) + reason.encode()))

    def test_only_the_files_of_the_web_build_are_served(self):
        web = self.folder / "web"
        (web / ".git").mkdir(parents=True)
        for name in ["web/index.html", "web/a.wasm", "web/notes.db", "web/.git/a.txt", "web/.a.txt", "secret.txt"]:
            (self.folder / name).write_text(name)
        (web / "a.wasm.gz").write_bytes(gzip.compress(b"web/a.wasm"))
        (web / "link.txt").symlink_to(self.folder / "secret.txt")
        (web / "up").symlink_to(self.folder)
        self.start("--web", web)

        status, body, headers = self.get("/?lang=ja")
        self.assertEqual((status, body, headers.get_content_type()), (200, b"web/index.html", "text/html"))
        self.assertEqual(self.get("/", If_None_Match=headers["ETag"])[:2], (304, b""))
        self.assertEqual(self.get("/", "HEAD")[2]["Content-Length"], "14")
        self.assertEqual(gzip.decompress(self.get("/a.wasm", Accept_Encoding="br, gzip")[1]), b"web/a.wasm")
        self.assertEqual(self.get("/a.wasm", Accept_Encoding="gzip;q=0")[1], b"web/a.wasm")
        for target in ["/../secret.txt", "/%2e%2e/secret.txt", f"/{self.folder.parent}", "/link.txt", "/up/secret.txt",
                       "/notes.db", "/.git/a.txt", "/.a.txt", "/../data/ochimono.db", "/ws"]:  # fmt: skip
            self.assertEqual(self.get(target)[0], 404, target)
        self.assertEqual(self.get("/", "POST")[0], 405)
        self.assertEqual(self.get("/", Cookie="x" * 10_000)[0], 431)
        self.assertEqual(self.get("/healthz")[:2], (200, b"ok\n"))
        with socket.create_connection(("127.0.0.1", self.server.port), 30) as eager, eager.makefile("rb") as answers:
            eager.sendall(b"GET /healthz HTTP/1.1\r\n\r\n" * 400)
            self.assertTrue(any(line.startswith(b"HTTP/1.1 429") for line in answers))

    def test_bad_clients_are_dropped_with_a_reason_while_a_match_goes_on(self):
        self.start()
        host, guest = self.duel()
        trickler, mute = self.player("Slow"), self.player()
        trickler.socket.sendall(frame(b"{", is_last=False))
        with socket.create_connection(("127.0.0.1", self.server.port), 30) as half:
            half.sendall(b"GET / HT")
            for bytes_sent, reason, code in [
                (frame(b"[" * 100), "malformed", 1008),
                (frame(b" " * 1_000_000), "oversized", 1009),
                (frame(b'{"type":"ping"}') * 2000, "flooding", 1008),
                (frame(b"", PING) * 2000, "flooding", 1008),
                (frame(b"", is_last=False) + frame(b"", 0, is_last=False) * 300_000, "flooding", 1008),
            ]:
                bad = self.player("Eve")
                bad.socket.sendall(bytes_sent)
                self.assert_dropped(bad, reason, code)
            old = self.player()
            old.send("hello", version=0)
            self.assert_dropped(old, "version", 1008)
            for slow in (trickler, mute):
                self.assert_dropped(slow, "slow", 1008)
            self.assertEqual(half.recv(100), b"")

        host.send("ping")
        tick = host.expect("pong")["match_ms"] * 60 // 1000
        host.send("played", after=tick, through=tick + 1, inputs=[1, 8])
        guest.expect("ticks", lambda ticks: any(each["inputs"][-1:] == [8] for each in ticks["seats"]))
        metrics = self.get("/metrics")[1].decode()
        self.assertIn("ochi_matches 1\n", metrics)
        self.assertIn('ochi_drops_total{reason="flooding"} 3\n', metrics)

    def chatter(self, code):
        """Has some 20 KB sent to everyone in the room."""
        with Player(self.server.port, "Chatty") as visitor:
            visitor.send("join", code=code, watches=True)
            for number in range(45):
                visitor.send("rename", name=str(number))
            visitor.send("leave")
            visitor.expect("room", lambda room: not room["code"])

    def test_a_client_that_does_not_read_is_dropped(self):
        self.start()
        code = self.player("Deaf", is_narrow=True).make_room()
        for _ in range(60):
            self.chatter(code)
        time.sleep(2)
        self.assertIn(b'ochi_drops_total{reason="slow"} 1', self.get("/metrics")[1])

    @unittest.skipUnless(os.environ.get("OCHI_SLOW"), "./soak pings runs it")
    def test_pings_that_cannot_be_written_leak_nothing(self):
        self.start()
        deaf = self.player("Deaf", is_narrow=True)
        code = deaf.make_room()
        for _ in range(12):
            self.chatter(code)
        for _ in range(2):
            deaf.socket.sendall(frame(b"", PONG))
            time.sleep(17.5)
        self.server.terminate()
        self.assertEqual(self.server.wait(15), 0)

    def test_behind_a_proxy_each_address_has_its_limit(self):
        self.start("--max-per-address", "1")
        self.player("A", headers="X-Forwarded-For: 192.0.2.9, 2001:db8::1\r\n").expect("welcome")
        self.assert_dropped(self.player("B", headers="X-Forwarded-For: 2001:db8::2\r\n"), "crowded", 1013)
        self.player("C", headers="X-Forwarded-For: 2001:db8::1, 192.0.2.9\r\n").expect("welcome")

    def test_every_result_that_was_shown_outlives_a_kill(self):
        secrets, shown = ["a" * 32, "b" * 32], []
        for _ in range(3):
            self.start()
            host, guest = self.duel(*secrets)
            for player in (host, guest):
                player.send("played", after=0, through=130, inputs=[])
            guest.send("resign")
            shown.insert(0, host.expect("result")["placings"][0]["rating"])
            self.server.kill()
        self.start()
        host = self.player("Ann", secrets[0])
        host.send("ratings", game="sixball")
        self.assertEqual([match["rating"] for match in host.expect("ratings")["recent"]], shown)
        self.assertEqual(shown, [1544, 1531, 1516])
        self.assertNotIn(secrets[0].encode(), b"".join(file.read_bytes() for file in (self.folder / "data").iterdir()))

    def set_disk(self, is_full):
        room = 1 if is_full else resource.RLIM_INFINITY
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))

    def win(self):
        """Returns whether the result was stored, and the winner's rating."""
        self.winner, loser = self.duel("a" * 32, "b" * 32)
        for player in (self.winner, loser):
            player.send("played", after=0, through=130, inputs=[])
        loser.send("resign")
        result = self.winner.expect("result")
        return result["stored"], result["placings"][0].get("rating")

    def test_a_full_disk_is_told_and_its_results_are_stored_once_there_is_room(self):
        self.start()
        self.assertEqual(self.win(), (True, 1516))
        self.set_disk(is_full=True)
        self.assertEqual(self.win(), (False, None))
        self.assertIn(b"ochi_results_waiting 1\n", self.get("/metrics")[1])
        self.set_disk(is_full=False)
        self.winner.expect("room", lambda room: room["sitters"][0].get("rating") == 1531)
        for line in (b"ochi_storage_failures_total 1\n", b"ochi_results_waiting 0\n", b"ochi_results_total 2\n"):
            self.assertIn(line, self.get("/metrics")[1])

    def test_results_that_wait_get_a_last_try_and_the_exit_status_tells_of_a_loss(self):
        for stays_full in (True, False):
            self.start()
            self.set_disk(is_full=True)
            self.assertEqual(self.win(), (False, None))
            self.set_disk(stays_full)
            self.server.terminate()
            self.assert_dropped(self.winner, "closing", 1001)
            self.assertEqual(self.server.wait(20), int(stays_full))
        self.start()
        winner = self.player("Ann", "a" * 32)
        winner.send("ratings", game="sixball")
        self.assertEqual([match["rating"] for match in winner.expect("ratings")["recent"]], [1516])

    def test_sigterm_tells_everyone_and_ends_cleanly(self):
        self.start()
        players = self.duel()
        self.server.send_signal(signal.SIGTERM)
        for player in players:
            self.assert_dropped(player, "closing", 1001)
        self.assertEqual(self.server.wait(20), 0)
        self.assertEqual([file.name for file in (self.folder / "data").iterdir()], ["ochimono.db"])

    def tls_proxy(self, name):
        """In front of the server, with a new certificate for `name`. Returns its port and that certificate."""
        certificate, key = self.folder / f"{name}.pem", self.folder / f"{name}.key"
        command = ["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-days", "2", "-subj", "/CN=test"]
        command += ["-addext", f"subjectAltName=DNS:{name}", "-out", certificate, "-keyout", key]
        subprocess.run(command, check=True, capture_output=True)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        port = self.server.port

        class Relay(socketserver.BaseRequestHandler):
            def handle(self):
                with (
                    contextlib.suppress(OSError),
                    context.wrap_socket(self.request, server_side=True) as near,
                    socket.create_connection(("127.0.0.1", port)) as far,
                ):
                    while received := (source := select.select([near, far], [], [])[0][0]).recv(65536):
                        (far if source is near else near).sendall(received)

        proxy = self.enterContext(socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay))
        threading.Thread(target=proxy.serve_forever).start()
        self.addCleanup(proxy.shutdown)
        return proxy.server_address[1], certificate

    def open_window(self, link, trusted):
        environment = {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "XDG_DATA_HOME": self.folder,
            "SSL_CERT_FILE": trusted,
        }
        command = [OCHI.with_name("ochimono"), "--size", "200x200", "--name", "<i>ねこ", "--join", link]
        window = self.enterContext(subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True))
        self.addCleanup(window.kill)
        return window

    def test_the_window_speaks_wss_and_checks_certificates(self):
        self.start()
        host = self.player("Ann")
        code = host.make_room()
        port, certificate = self.tls_proxy("localhost")
        other_port, other_certificate = self.tls_proxy("other.example")
        for address, trusted, cause in [
            (f"localhost:{port}", other_certificate, "self-signed"),
            (f"localhost:{other_port}", other_certificate, "hostname mismatch"),
            (f"127.0.0.1:{port}", certificate, "IP address mismatch"),
        ]:
            window = self.open_window(f"https://{address}/#room={code}", trusted)
            self.assertIn(cause, window.stderr.readline())
            window.kill()
        self.open_window(f"https://localhost:{port}/#room={code}", certificate)
        host.expect("room", lambda room: room["sitters"][1]["name"] == "<i>ねこ")

    def test_what_stops_it_from_starting_is_named(self):
        self.start()
        for arguments, status, cause in [
            (["--listen", f"127.0.0.1:{self.server.port}"], 1, "already in use"),
            (["--listen", "8080"], 2, "HOST:PORT"),
            (["--web", self.folder], 1, "no index.html"),
        ]:
            command = [OCHI, "serve", "--data", self.folder / "other", *arguments]
            run = subprocess.run(command, capture_output=True, text=True, timeout=30)
            self.assertEqual(run.returncode, status)
            self.assertIn(cause, run.stderr)


if __name__ == "__main__":
    unittest.main()
