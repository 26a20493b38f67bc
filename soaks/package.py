"""What `cmake --install` and the Debian package put outside the checkout is complete, and runs."""

import re
import subprocess
import sys
import tempfile
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from _common import ROOT
from _screenshot import OCHIMONO, screenshot

BUILD = ROOT / "build/release"
WEB_PAGE = ROOT / "build/web/index.html"
CREDITED = ["Ochimono contributors", "M+ FONTS", "Niels Lohmann", "CLI11", "Boost Software License", "Highway"]
NEEDED = ["libsdl2-2.0-0", "libbox2d2", "libhwy1", "libsqlite3-0", "libssl3"]


def served_page(ochi: Path) -> bytes | None:
    with tempfile.TemporaryDirectory() as data:
        command = [str(ochi), "serve", "--listen", "127.0.0.1:0", "--data", data]
        with subprocess.Popen(command, cwd=data, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            try:
                with urllib.request.urlopen(server.stdout.readline().split()[-1]) as response:
                    return bytes(response.read())
            except urllib.error.HTTPError:
                return None
            finally:
                server.terminate()


def checks_of(prefix: Path) -> Iterator[tuple[str, bool]]:
    yield "the game plays as the build does", screenshot(prefix / "bin/ochimono") == screenshot(OCHIMONO)
    page = WEB_PAGE.read_bytes() if WEB_PAGE.exists() else None
    yield f"the server runs, {'with' if page else 'without'} the web game", served_page(prefix / "bin/ochi") == page
    entry = prefix / "share/applications/ochimono.desktop"
    run = subprocess.run(["desktop-file-validate", entry], capture_output=True)
    yield "the desktop entry is valid", run.returncode == 0 and not run.stdout
    yield "it has its icon", (prefix / "share/icons/hicolor/scalable/apps/ochimono.svg").exists()
    yield (
        "each program has a man page",
        all((prefix / f"share/man/man6/{name}.6.gz").exists() for name in ("ochi", "ochimono")),
    )
    doc = prefix / "share/doc/ochimono"
    yield "the licences are there", all(name in (doc / "copyright").read_text() for name in CREDITED)
    links = re.findall(r"\]\((?!http)([^)#]+)", (doc / "README.md").read_text())
    yield "the README's links hold", bool(links) and all((doc / link).exists() for link in links)


def main() -> int:
    with tempfile.TemporaryDirectory(suffix=" 導入") as name, tempfile.TemporaryDirectory() as packages:
        folder = Path(name)
        subprocess.run(["cmake", "--install", BUILD, "--prefix", folder / "prefix"], check=True, stdout=subprocess.PIPE)
        subprocess.run(["cpack", "-B", packages], cwd=BUILD, check=True, stdout=subprocess.PIPE)
        (package,) = Path(packages).glob("*.deb")
        subprocess.run(["dpkg-deb", "--extract", package, folder / "package"], check=True)
        depends = subprocess.check_output(["dpkg-deb", "--field", package, "Depends"], text=True)
        results = [("package: it names its libraries", all(library in depends for library in NEEDED))]
        for way, prefix in [("install", folder / "prefix"), ("package", folder / "package/usr")]:
            results += [(f"{way}: {claim}", holds) for claim, holds in checks_of(prefix)]
    for claim, holds in results:
        print("ok    " if holds else "FAILED", claim)
    return not all(holds for _, holds in results)


if __name__ == "__main__":
    sys.exit(main())
