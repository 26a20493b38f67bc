import json
import subprocess
from pathlib import Path

import pytest

OCHI = Path(__file__).resolve().parents[2] / "build/release/bin/ochi"


@pytest.fixture
def ochi():
    def run(*arguments):
        return json.loads(subprocess.check_output([OCHI, *map(str, arguments), "--json"]))

    return run
