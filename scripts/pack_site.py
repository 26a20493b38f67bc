"""pack_site.py BINARIES EMSCRIPTEN SITE: makes the folder that a web host serves, from web/ and the compiled game."""

import base64
import gzip
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from subset_font import ASCII, subset

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
FONT = ROOT / "assets/fonts/MPLUSRounded1c-Bold.ttf"
ICON_SIZES = (192, 512)


def licences(emscripten: Path) -> str:
    sources = ROOT / "build/wasm-sources"
    debian = Path("/usr/share/doc")
    files = {
        "Ochimono": ROOT / "LICENSE",
        "M PLUS Rounded 1c": FONT.with_name("OFL.txt"),
        "SDL": sources / "libsdl2/debian/copyright",
        "Box2D": sources / "box2d/LICENSE",
        "fmt": debian / "libfmt-dev/copyright",
        "Highway": debian / "libhwy-dev/copyright",
        "JSON for Modern C++": debian / "nlohmann-json3-dev/copyright",
        "stb": debian / "libstb-dev/copyright",
        "UTF8-CPP": debian / "libutfcpp-dev/copyright",
        "Emscripten": emscripten / "LICENSE",
        "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
        "LLVM's libc++, libc++abi, libunwind and compiler-rt": emscripten / "system/lib/libcxx/LICENSE.TXT",
        "The Apache License, which some of the above name": Path("/usr/share/common-licenses/Apache-2.0"),
    }
    return "\n\n".join(f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{read(path)}" for name, path in files.items())


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def filled(path: Path, **values: str) -> bytes:
    text = read(path)
    for name, value in values.items():
        text = text.replace(f"@{name}@", value)
    return text.encode()


def site_files(binaries: Path, emscripten: Path) -> dict[str, bytes]:
    code_paths = [*sorted(WEB.glob("page/*.js")), binaries / "ochimono.js", binaries / "ochimono.wasm"]
    every_source = [*code_paths, *sorted(WEB.glob("*.*")), Path(__file__)]
    build = hashlib.sha256(b"".join(path.read_bytes() for path in every_source)).hexdigest()[:12]

    files = {f"{build}/{path.name}": path.read_bytes() for path in code_paths}
    wasm_bytes = str(len(files[f"{build}/ochimono.wasm"]))
    files[f"{build}/build.js"] = filled(WEB / "page/build.js", BUILD=build, WASM_BYTES=wasm_bytes, FONT=FONT.name)
    modules = [name for name in files if name.endswith(".js") and not name.endswith("/ticker.js")]
    files |= {name: (WEB / name).read_bytes() for name in ("icon.svg", "manifest.json")}

    lazy = {FONT.name: FONT.read_bytes(), "licences.txt": licences(emscripten).encode()}
    for size in ICON_SIZES:
        lazy[f"icon-{size}.png"] = subprocess.check_output(["rsvg-convert", f"--width={size}", WEB / "icon.svg"])

    worker = filled(WEB / "service_worker.js", BUILD=build, FILES=" ".join(files), LAZY_FILES=" ".join(lazy))
    page = filled(
        WEB / "index.html",
        STYLE=read(WEB / "style.css"),
        SPLASH=read(WEB / "splash.js"),
        PRELOADS="\n".join(f'<link rel="modulepreload" href="{name}">' for name in modules),
        TYPEFACE=base64.b64encode(subset(FONT, read(WEB / "index.html"), ASCII)).decode(),
        BUILD=build,
    )
    return files | lazy | {"service_worker.js": worker, "index.html": page}


def main() -> None:
    binaries, emscripten, site = map(Path, sys.argv[1:])
    files = site_files(binaries, emscripten)
    shutil.rmtree(site, ignore_errors=True)
    for name, contents in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(contents)
        if not name.endswith(".png"):
            (site / f"{name}.gz").write_bytes(gzip.compress(contents, compresslevel=9, mtime=0))


if __name__ == "__main__":
    main()
