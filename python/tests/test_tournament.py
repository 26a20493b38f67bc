import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import OCHI

import ochimono
from ochimono.__main__ import main


def without_times(report):
    return [player | {"ms_per_move": None} for player in report["players"]]


def test_python_gives_the_results_and_replays_of_the_command(ochi, tmp_path):
    ours = ochimono.arena(
        "sixball",
        ["cpu:2", "chain/cpu:1"],
        games=7,
        seed=2**63,
        pieces=15,
        options={"handicap": [1, 0]},
        save=tmp_path / "a",
    )
    arguments = ["--games", "7", "--pieces", "15", "--option", "handicap=1,0", "--players", "cpu:2,chain/cpu:1"]
    theirs = ochi("arena", "sixball", *arguments, "--seed", 2**63, "--save", tmp_path / "b")
    assert without_times(ours) == without_times(theirs)
    first, second = ({file.name: file.read_text() for file in (tmp_path / name).iterdir()} for name in "ab")
    assert first == second and len(first) == 7


def test_both_commands_take_the_same_options(capsys):
    with pytest.raises(SystemExit):
        main(["arena", "--help"])
    ours = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    theirs = set(re.findall(r"--[a-z-]+", subprocess.check_output([OCHI, "arena", "--help"], text=True)))
    assert ours == theirs | {"--json", "--ray"}


def test_exit_statuses(capsys):
    assert main(["arena", "sixball", "--players", "cpu:1", "--games", "2", "--pieces", "3"]) == 0
    assert capsys.readouterr().out.split()[:2] == ["player", "wins"]
    assert main(["arena", "sixball", "--players", "exec:false", "--games", "1"]) == 1
    assert "exited with status 1" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main(["arena", "sixball", "--players", "human"])
    assert "the arena is for bots" in capsys.readouterr().err


def test_a_cluster_gives_the_same_results_when_a_worker_is_killed(tmp_path):
    """Ray asks cloud metadata addresses, so it runs where there is nothing but loopback."""
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}")
    quiet = {"HOME": str(tmp_path), "RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    apart = ["unshare", "-n" if os.geteuid() == 0 else "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    script = Path(__file__).with_name("on_cluster.py")
    subprocess.run([*apart, sys.executable, script, tmp_path], env=os.environ | quiet, check=True, timeout=280)

    runs = {file.stem: json.loads(file.read_text()) for file in tmp_path.glob("*.json")}
    assert without_times(runs["here"]) == without_times(runs["cluster"]) == without_times(runs["killed"])
    workers = (tmp_path / "cluster.workers").read_text().split()
    assert len(set(workers)) == 2 and len(workers) == runs["cluster"]["games"]
    assert len((tmp_path / "killed.workers").read_text().split()) > runs["killed"]["games"], "a game was begun again"
    tuned = [(tmp_path / f"{name}.hpp").read_text() for name in ("start", "here", "cluster")]
    assert tuned[0] != tuned[1] == tuned[2]
