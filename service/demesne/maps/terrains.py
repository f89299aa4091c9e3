"""From the terrain names in a file to the rulebook's."""

import re
from collections.abc import Mapping

from demesne.rules.realm.catalogues import TERRAINS, Terrain
from demesne.rules.words import fold, key_in, slug

UNSPECIFIED = "unspecified"

_WORDS = {
    "plains": "plain grass grassland farm farmland field meadow prairie steppe savanna savannah pasture "
    "grazing cultivated",
    "hills": "hill hilly foothill highland",
    "forest": "forest forested wood wooded woodland jungle rainforest tree fir taiga",
    "desert": "desert dune sand",
    "swamp": "swamp swampy swampland marsh marshes marshy marshland bog fen mire wetland",
    "mountain": "mountain mountainous mtn peak volcano volcanoes",
    "water": "water sea ocean lake",
}
_MEANING = {
    form: key for key, words in _WORDS.items() for word in words.split() for form in (word, word + "s")
}
_TILE_SET = re.compile(r"^(classic|iso[\w ]*)/((flat|other) )?", re.IGNORECASE)


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", name.casefold())


def names_a_terrain(name: str) -> bool:
    return any(word in _MEANING for word in words_of(name))


def names_a_road(name: str) -> bool:
    return not {"road", "roads", "highway", "highways"}.isdisjoint(words_of(name))


def names_a_river(name: str) -> bool:
    return not {"river", "rivers"}.isdisjoint(words_of(name))


def spellings(name: str) -> tuple[str, str]:
    """A name as it is compared: whole, and without its tile set, as in "Classic/Flat Tundra"."""
    return fold(name), fold(_TILE_SET.sub("", name))


class Legend:
    def __init__(self, terrains: Mapping[str, Terrain], aliases: Mapping[str, str]) -> None:
        self._terrains = terrains
        self._aliases = {fold(name): key_in(terrains, key, "terrain") for name, key in aliases.items()}
        self._keys = {fold(key): key for key in terrains}
        # What an earlier import added matches only whole, so that a file reads the same a second time.
        self._by_word = {key: each for key, each in terrains.items() if key in TERRAINS or each != Terrain()}

    def key_for(self, name: str) -> str:
        """The GM's alias, the rulebook's own key, the costliest terrain that is named, or else a new key."""
        for known in (self._aliases, self._keys):
            for spelling in spellings(name):
                if spelling in known:
                    return known[spelling]
        words = words_of(name)
        meant, phrase = {_MEANING.get(word) for word in words}, f"-{'-'.join(words)}-"
        if named := [key for key in self._by_word if key in meant or f"-{slug(key)}-" in phrase]:
            return max(named, key=lambda key: (self._terrains[key].vigilance_cost, key == "hills"))
        land = [part for part in re.split(r"[,/;+]", _TILE_SET.sub("", name)) if not names_a_road(part)]
        new = slug(" ".join(land)) or UNSPECIFIED
        return self._keys.setdefault(fold(new), new)
