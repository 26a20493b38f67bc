"""The tests, as Clang builds them with assertions, AddressSanitizer and UndefinedBehaviorSanitizer."""

import os
import subprocess
import sys

from _common import ROOT

BUILD = ROOT / "build/sanitize"


def main() -> int:
    whole_programs = ["ctest", "--test-dir", str(BUILD), "--output-on-failure", "--no-tests=error", "-R", "^e2e"]
    statuses = [subprocess.call(whole_programs)]
    # A process for each core, since one for each test would take minutes to start under the sanitizers.
    count = os.cpu_count() or 1
    shards = [
        subprocess.Popen(
            [BUILD / "bin/ochi_tests", "--gtest_brief=1"],
            env=os.environ | {"GTEST_TOTAL_SHARDS": str(count), "GTEST_SHARD_INDEX": str(index)},
        )
        for index in range(count)
    ]
    statuses += [shard.wait() for shard in shards]
    return int(any(statuses))


if __name__ == "__main__":
    sys.exit(main())
