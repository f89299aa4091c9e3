"""A played campaign, and the demesne command, for the tests of keeping data."""

import os
import subprocess
import sys

import httpx

from tests.support.clients import Client, Refused, at
from tests.support.servers import OWNER_TOKEN


def scaled(quick, full):
    """DEMESNE_TEST_FULL=1 asks for the full counts."""
    return full if os.environ.get("DEMESNE_TEST_FULL") else quick


def play(gm):
    """Half a year on a 12 by 12 map, with a branch of history left behind and a redo still open."""
    gm.kingdom("avalon", [(2, 2), (2, 3)], town="camelot", lore=6, economy=20, stability=25)
    gm.kingdom("lyonesse", [(8, 8)], town="ys", economy=15, stability=25)
    gm.do("editKingdom", kingdom="avalon", notes="Ærøskøbing 🏰\nand a literal \\u0000", gmNotes="Cursed")
    gm.player("avalon").do("claimHex", kingdom="avalon", at=at(2, 4))
    gm.do("appointLeader", kingdom="avalon", role="general", name="Bedwyr", modifier=3)
    gm.do("setHouseRules", patch={"realm": {"claimCost": 2}})
    gm.do("build", settlement="camelot", building="inn", count=2, free=True)
    gm.do("deposit", kingdom="lyonesse", gp=8000)
    gm.end_month(times=3)
    for move in ("undo", "undo", "redo"):
        gm.do(move)
    gm.do("removeKingdom", kingdom="lyonesse")
    gm.do("undo")
    gm.do("removeHexes", hexes=[at(11, 11)])
    gm.end_month(times=4)
    gm.do("undo")


def history(gm):
    return gm.ask("{ campaign { revision nextUndo canRedo } }")["campaign"]


def command(server, *arguments, input="", **settings):
    """Runs `demesne` as the server's host would."""
    env = server.env | {"DEMESNE_URL": server.url}
    env |= {f"DEMESNE_{name.upper()}": value for name, value in settings.items()}
    line = [sys.executable, "-m", "demesne", *map(str, arguments)]
    return subprocess.run(line, env=env, input=input, capture_output=True, encoding="utf-8", timeout=120)


def printed(*arguments, **options):
    done = command(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def export(url, campaign_id, token=OWNER_TOKEN):
    return _request("GET", f"{url}/campaigns/{campaign_id}/export", token).content


def restore(url, document, token=OWNER_TOKEN):
    """The GM of the new campaign."""
    made = _request("POST", f"{url}/campaigns/restore", token, document).json()["data"]
    gm = Client(url, made["gmToken"])
    gm.campaign_id = made["campaign"]["id"]
    return gm


def _request(method, url, token, content=None):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    response = httpx.request(method, url, headers=headers, content=content, timeout=300)
    if response.is_error:
        raise Refused(response.json()["errors"])
    return response
