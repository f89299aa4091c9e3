import pytest

from demesne.rules.refusal import InvalidInput
from tests.maps.files import having, read


def test_a_colour_names_the_terrain_only_when_nothing_else_does():
    sketch = read("0101 dark-green firs\n0102 dust\n0103 town soil\n0104 bushes green\n0105 keep\n")
    assert (sketch.format, sketch.layout) == ("TEXT_MAPPER", "EVEN_Q")
    assert having(sketch, "terrain") == {(1, 1): "firs", (1, 2): "dust", (1, 3): "soil", (1, 4): "bushes"}


def test_labels_and_towns_name_their_hexes():
    sketch = read('0101 forest "Deep, Dark Wood" 30\n0102 grass large-town\n0103 hill shrine\n')
    assert having(sketch, "name") == {(1, 1): "Deep, Dark Wood", (1, 2): "Large town"}
    assert sketch.tiles[1, 3].details == "Shrine"


def test_places_may_be_dotted_or_negative_and_only_the_surface_is_read():
    sketch = read("-01-02 hill\n100.-03 hill\n010100 hill\n020201 hill\n")
    assert sketch.tiles.keys() == {(-1, -2), (100, -3), (1, 1)}
    assert "Levels other than 00 were left out: line 4." in sketch.notes


def test_a_path_runs_through_the_hexes_between_its_waypoints():
    land = "".join(f"0{col}0{row} grass\n" for col in range(1, 4) for row in range(1, 5))
    sketch = read(f"0100-0103-0302 road\n0304--0104 canyon\n0301-0303 river\n{land}")
    assert having(sketch, "road").keys() == {(1, 1), (1, 2), (1, 3), (2, 2), (3, 2)}
    assert having(sketch, "river").keys() == {(3, 1), (3, 2), (3, 3)}
    assert len(sketch.tiles) == 12


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_any_line_ending_will_do(ending):
    assert len(read(ending.join(["# A map", "0101 hill", "0102 hill"])).tiles) == 2


def test_an_include_is_never_followed(tmp_path):
    (other := tmp_path / "other.txt").write_text("0202 swamp\n")
    sketch = read(f'include {other}\nhill attributes fill="tan"\n0101 hill\n')
    assert sketch.tiles.keys() == {(1, 1)}
    assert sketch.notes[0].startswith("Included files are never opened")


@pytest.mark.parametrize("line", ["010 hill", "0101-02 road", '0103 hill "Cut sho'])
def test_a_broken_line_is_refused_by_its_number(line):
    with pytest.raises(InvalidInput, match="Line 3"):
        read(f"0101 hill\n0102 hill\n{line}")
