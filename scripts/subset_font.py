"""subset_font.py FONT OUTPUT SOURCE...: keeps the letters that the sources use, with all Latin letters and kana."""

import subprocess
import sys
from pathlib import Path

COMMON_IN_NAMES = "20-17f,3041-30ff"


def main() -> None:
    font, output, *sources = sys.argv[1:]
    letters = set("".join(Path(source).read_text(encoding="utf-8") for source in sources))
    codes = ",".join([COMMON_IN_NAMES, *(f"{ord(letter):x}" for letter in sorted(letters))])
    options = ["--no-hinting", "--notdef-outline", "--name-IDs=*", "--drop-tables+=GSUB,GPOS,GDEF,vhea,vmtx"]
    subset = subprocess.check_output(["hb-subset", font, f"--unicodes={codes}", "--output-file=/dev/stdout", *options])
    # Most edits add no letter, and then nothing needs to be built again.
    if not Path(output).exists() or Path(output).read_bytes() != subset:
        Path(output).write_bytes(subset)


if __name__ == "__main__":
    main()
