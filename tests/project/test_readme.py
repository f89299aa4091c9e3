"""The README's examples, run against the demo as a newcomer would."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

from tests.support.clients import Client
from tests.support.servers import Server

README = (Path(__file__).parents[2] / "README.md").read_text()


def printed_tokens(server, starts):
    deadline = time.monotonic() + 120
    while len(players := re.findall(r"Player token: +(\S+)", server.log.read_text())) < starts:
        assert time.monotonic() < deadline, server.log.read_text()
        time.sleep(0.1)
    return re.findall(r"GM token: +(\S+)", server.log.read_text())[-1], players[-1]


def test_the_readme_gives_the_answers_that_it_shows_and_the_demo_outlives_a_restart(tmp_path):
    with Server(tmp_path, "--demo") as server:
        gm, player = printed_tokens(server, starts=1)
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        env = server.env | {"PATH": path, "DEMESNE_URL": server.url, "DEMESNE_TOKEN": player}
        (tmp_path / "map.csv").write_text("x,y,terrain\n1,1,plains\n1,2,hills\n")
        examples = re.findall(
            r"```sh\n((?:export )?(?:demesne|DEMESNE)[^`]*)```(?:\n+```json\n([^`]*)```)?", README
        )
        assert len(examples) >= 2
        for script, shown in examples:
            done = subprocess.run(
                ["sh", "-ec", script], env=env, cwd=tmp_path, capture_output=True, text=True
            )
            assert done.returncode == 0, done.stdout + done.stderr
            assert "".join(shown.split()) in "".join(done.stdout.split())

        revision = Client(server.url, gm).revision
        server.restart()
        for token in printed_tokens(server, starts=2):
            assert Client(server.url, token).revision == revision
