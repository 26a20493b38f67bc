"""Runs clang-tidy on each target of a unity build as one unit, which spares it most of its time in library headers."""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TIDY = "clang-tidy-22"
# The analyser's usual budget for a function is 225,000, which it spends deep in the JSON library.
ANALYSER_BUDGET = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=25000"]


def tidy(entry: dict[str, str]) -> bool:
    unit = Path(entry["file"])
    sources = [f'#include "{unit}"']
    if "Unity" in unit.parts:
        sources = [line for line in unit.read_text().splitlines() if line.startswith("#include")]
    # The analyser looks into included source files only where the including one has this name.
    unified = Path(entry["directory"], entry["command"].split(" -o ")[1].split()[0]).with_name("UnifiedSource.cpp")
    unified.parent.mkdir(parents=True, exist_ok=True)
    unified.write_text("".join(f"{line}  // NOLINT(bugprone-suspicious-include)\n" for line in sources))
    words = shlex.split(entry["command"])
    config = ROOT / ("tests/.clang-tidy" if "ochi_tests.dir" in unit.parts else ".clang-tidy")
    command = [TIDY, "--quiet", f"--config-file={config}", str(unified), "--", *words[1 : words.index("-o")]]
    run = subprocess.run(command + ANALYSER_BUDGET, cwd=entry["directory"], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
    return run.returncode == 0


def main() -> int:
    entries = json.loads(Path(sys.argv[1], "compile_commands.json").read_text())
    # The build writes the font out as a source file.
    entries = [entry for entry in entries if Path(entry["file"]).name != "font_bytes.cpp"]
    entries.sort(key=lambda entry: -Path(entry["file"]).stat().st_size)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return not all(list(pool.map(tidy, entries)))


if __name__ == "__main__":
    sys.exit(main())
