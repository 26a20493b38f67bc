"""The server's test that has to wait for two of its pings."""

import os
import subprocess
import sys

from _common import OCHI, ROOT

command = [sys.executable, "-B", str(ROOT / "tests/e2e/test_server.py"), "-k", "pings"]
sys.exit(subprocess.call(command, env=os.environ | {"OCHI_BIN": str(OCHI.parent), "OCHI_SLOW": "1"}))
