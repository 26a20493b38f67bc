"""subset_font.py FONT OUTPUT SOURCE...: keeps the letters that the sources use, with all Latin letters and kana."""

import subprocess
import sys
from pathlib import Path

ASCII = "20-7e"
COMMON_IN_NAMES = "20-17f,3041-30ff"


def subset(font: Path, text: str, ranges: str) -> bytes:
    codes = ",".join([ranges, *(f"{ord(letter):x}" for letter in sorted(set(text)))])
    options = ["--no-hinting", "--name-IDs=*", "--drop-tables+=GSUB,GPOS,GDEF,vhea,vmtx", "--output-file=/dev/stdout"]
    return subprocess.check_output(["hb-subset", font, f"--unicodes={codes}", *options])


def main() -> None:
    font, output, *sources = map(Path, sys.argv[1:])
    kept = subset(font, "".join(source.read_text(encoding="utf-8") for source in sources), COMMON_IN_NAMES)
    # Most edits add no letter, and then nothing needs to be built again.
    if not output.exists() or output.read_bytes() != kept:
        output.write_bytes(kept)


if __name__ == "__main__":
    main()
