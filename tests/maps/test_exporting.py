import csv
import io
from math import dist
from xml.etree.ElementTree import fromstring

import pytest
from click.testing import CliRunner

from demesne.cli.main import main
from demesne.rules.hexes import Layout
from tests.maps.files import bring, map_of
from tests.support.clients import Gm, at, refused

AWKWARD = ["=1+1", "+1", "-1", "@me", "'=1", "'tis", 'a;=1;"b", c', "</text><script/>&", "Žalec 城"]
BOTH = "{ mapCsv mapPicture { svg width height } }"


def picture(client, arguments="hexSize: 100"):
    fields = "svg width height hexWidth hexHeight originCol originRow originX originY"
    return client.ask(f"{{ mapPicture({arguments}) {{ {fields} }} }}")["mapPicture"]


def layer(drawn, name):
    return fromstring(drawn["svg"]).find(f".//*[@id='{name}']")


@pytest.fixture
def awkward(gm):
    gm.kingdom("avalon", [(2, 2)])
    hexes = [
        {"at": at(-1, row), "terrain": "swamp", "road": True, "name": text, "details": f"{text}\n{text}"}
        for row, text in enumerate(AWKWARD)
    ]
    gm.do("paintHexes", hexes=[*hexes, {"at": at(0, 0), "river": True, "gmNotes": "=A1"}])
    return gm


def test_the_csv_imports_back_to_the_same_map(awkward, server):
    other = Gm(server.url, layout="EVEN_R")
    other.kingdom("avalon")
    assert bring(other, awkward.ask("{ mapCsv }")["mapCsv"])["layout"] == "ODD_Q"
    assert map_of(other) == map_of(awkward)


def test_no_text_in_the_csv_starts_a_formula(awkward):
    rows = csv.reader(io.StringIO(awkward.ask("{ mapCsv }")["mapCsv"]))
    assert {cell[:1] for row in rows for cell in row[2:]}.isdisjoint("=+-@")


def test_names_in_the_picture_stay_text(awkward):
    assert [each.text for each in layer(picture(awkward), "places")] == AWKWARD


def test_nothing_under_the_fog_shows_in_a_players_exports(gm):
    player = gm.player(gm.kingdom("avalon", [(1, 1)], town="camelot"))
    before = player.ask(BOTH)
    gm.kingdom("brevoy", [(11, 11)], town="restov")
    gm.do("raiseArmy", kingdom="brevoy", name="Host", at=at(11, 10))
    gm.do("paintHexes", hexes=[{"at": at(40, 40), "terrain": "swamp"}, {"at": at(1, 1), "gmNotes": "Doomed"}])
    assert player.ask(BOTH) == before
    assert picture(gm, 'seenBy: "avalon"') == picture(player)
    assert all(secret in picture(gm)["svg"] for secret in ("Restov", "Brevoy", "Host"))


@pytest.mark.parametrize("layout", list(Layout))
def test_hexes_lie_where_the_stated_size_and_origin_put_them(gm, layout):
    gm.do("editCampaign", layout=layout)
    drawn = picture(gm, "hexSize: 140, legend: false, within: {min: {col: 3, row: 3}, max: {col: 5, row: 5}}")
    transform = fromstring(drawn["svg"]).find("{*}g").get("transform")
    scale, left, top = (float(part.strip("scaletrn()")) for part in transform.split())
    places = [(col, row) for col in range(3, 6) for row in range(3, 6)]
    centres = {
        place: ((float(use.get("x")) + left) * scale, (float(use.get("y")) + top) * scale)
        for place, use in zip(places, layer(drawn, "terrain"), strict=True)
    }
    origin = centres[drawn["originCol"], drawn["originRow"]]
    assert origin == pytest.approx((drawn["originX"], drawn["originY"]), abs=0.2)
    for neighbour in layout.neighbours((4, 4)):
        assert dist(centres[4, 4], centres[neighbour]) == pytest.approx(140, abs=0.3)
    assert drawn["hexHeight" if layout.flat_topped else "hexWidth"] == 140
    assert max(y for _, y in centres.values()) + drawn["hexHeight"] / 2 == pytest.approx(
        drawn["height"], abs=1.2
    )


def test_the_overlay_shows_a_kingdoms_vigilance_in_each_hex(gm):
    player = gm.player(gm.kingdom("avalon", [(5, 5)], town="camelot", lore=6))
    levels = [
        str(hex["vigilance"]) for hex in map_of(player, "col row vigilance").values() if hex["vigilance"]
    ]
    assert (
        [each.text for each in layer(picture(player, "vigilance: true"), "vigilance-figures")] == levels != []
    )
    with refused("INVALID_INPUT", "seenBy"):
        picture(gm, "vigilance: true")


def test_an_empty_map_has_a_picture_too(server):
    assert len(layer(picture(Gm(server.url)), "terrain")) == 0


def test_the_command_exports_and_imports(awkward, server, tmp_path):
    def run(gm, *words):
        return CliRunner().invoke(main, ["map", *map(str, words), "--url", gm.url, "--token", gm.token])

    other, sheet, drawing = Gm(server.url), tmp_path / "map.csv", tmp_path / "map.svg"
    run(awkward, "export", sheet, "--within", -1, 0, -1, 1)
    assert "nothing was saved" in run(other, "import", sheet, "--dry-run").output
    assert map_of(other) == {}
    told = run(other, "import", sheet, "--terrain", "swamp=hills", "--layout", "odd_r").output
    assert "2  swamp -> hills" in told
    assert "ODD_R hexes of 50.00 by 57.74 px" in run(other, "export", drawing, "--hex-size", 50).output
    kept = drawing.read_text()
    assert run(other, "export", drawing, "--seen-by", "nobody").exit_code == 1
    assert drawing.read_text() == kept
