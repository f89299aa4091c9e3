import json
import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.clients import Client

ROOT = Path(__file__).parents[2]


def run(server, *command, **options):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = server.env | {"PATH": path, "DEMESNE_URL": server.url}
    return subprocess.check_output(command, env=env, text=True, **options)


def test_the_python_script_claims_a_hex_in_each_of_twelve_months(server):
    assert "Month 12: Size 13," in run(server, sys.executable, ROOT / "examples/play_a_year.py")


def test_the_shell_script_plays_a_month_with_a_table_die(server):
    assert "The Vale passes its Stability check, 20" in run(server, "sh", ROOT / "examples/first_month.sh")


def test_the_tutorial_reaches_its_second_month(server, tmp_path):
    script = "".join(re.findall(r"```sh\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.DOTALL))
    token = run(server, "sh", "-ec", f"{script}\necho $DEMESNE_TOKEN", cwd=tmp_path).split()[-1]
    assert Client(server.url, token).ask("{ campaign { month } }")["campaign"]["month"] == 2


def test_each_house_rule_in_the_manual_changes_the_rulebook(gm):
    patches = re.findall(r"```json\n(.*?)```", (ROOT / "docs/house-rules.md").read_text(), re.DOTALL)
    assert patches
    for patch in patches:
        before = gm.ask("{ rulebook { values } }")
        gm.do("setHouseRules", patch=json.loads(patch))
        assert gm.ask("{ rulebook { values } }") != before
