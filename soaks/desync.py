"""1,000 online matches of every mode, with 150 ± 50 ms each way, stalls, dead lines and restarts, end alike for all."""

import os
import subprocess
import sys

from _common import OCHI

command = [str(OCHI.with_name("ochi_tests")), "--gtest_filter=Storm.*", "--gtest_brief=1"]
sys.exit(subprocess.call(command, env=os.environ | {"OCHI_STORMS": "1000"}))
