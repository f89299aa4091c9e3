from demesne.cli import demo
from demesne.cli.client import Client
from tests.support import everything
from tests.support.clients import Gm


def test_the_demo_runs_for_ten_years_with_nobody_acting_and_no_kingdom_comes_to_grief(server):
    gm = Gm(server.url, seed=demo.NAME)
    demo.build(Client(gm.url, gm.token))
    start = gm.ask("{ campaign { month } }")["campaign"]["month"]
    gm.end_month(times=120)

    ended = everything.state(gm)
    assert ended["campaign"]["month"] == start + 120
    assert gm.events(filters='kinds: ["HEX_LOST", "SHORTAGE"]') == []
    assert gm.events(filters='kinds: ["CONTRABAND"]')
    for kingdom in ended["kingdoms"]:
        assert kingdom["treasury"] > 0
        assert everything.state(gm.player(kingdom["id"]))["kingdoms"][0]["size"] == kingdom["size"]
