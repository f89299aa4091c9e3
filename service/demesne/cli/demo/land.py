"""The demo's map: 30 columns by 20 rows, from (1, 1)."""

from collections.abc import Iterator
from typing import Any

TERRAINS = {
    "~": "water",
    ".": "plains",
    "f": "forest",
    "n": "hills",
    "A": "mountain",
    "s": "swamp",
    ":": "desert",
}

GROUND = """
~~~~~ffffffnnAAAAAAAnnnn::::::
~~~~fffffffnnnAAAAAnnnn:::::::
~~~~ffff.ffffnnAAAnnnnn:::A:::
~~~.fff...fffnnnAnnnn.nn::::::
~~~..f.....ff.nnnnn....nn:::::
~~....n........nn...n...n:::n:
~~...nn...f.......nnn...nn::nn
~~~...........f....n.....nnnnA
~~~~.....n...fff.........nnnAA
~~~..........ff...~~...ffnnAAA
~~...ff..........~~~~..fffnnAA
~~~.ffff..n.......~~..ffffnnnA
~~~~.ff..nn..s.......ffffffnnn
~~~~~...nn..sss....fffffffffnn
~~~~~~.....sssss..ffffssfffffn
~~~~~.....ssssss...ffssssfffff
~~~~~~~..sssss~ss...sssssffff.
~~~n~~~~~~sss~~~ss...sss..ff..
~~nn~~~~~~~~~~~~~ss.......~~..
~~~~~~~~~~~~~~~~~~~~~...~~~~~~
"""

ROADS = {(col, 7) for col in range(5, 23)} | {(12, row) for row in range(7, 15)}
RIVERS = {
    *((17, 4), (17, 5), (16, 6), (16, 7), (17, 7), (17, 8), (18, 9), (19, 9)),
    *((19, 12), (19, 13), (18, 14), (18, 15), (17, 15), (17, 16)),
    *((10, 10), (9, 10), (8, 10), (7, 9), (6, 10), (5, 9)),
}

LANDMARKS = {
    (4, 18): ("Gullrock", "A dark lighthouse, whose lamp is still warm."),
    (9, 3): ("The Listening Glade", "Words spoken here are heard in the nearest throne room."),
    (13, 10): ("Hangman's Holt", "Outlaws winter here, and would sell their bows."),
    (17, 3): ("The Broken Crown", "A silver seam runs under the fallen peak."),
    (20, 11): ("Lake Vesper", "A drowned belfry rings before every war."),
    (27, 3): ("The Glass Tooth", "A buried observatory, with its lenses whole."),
}


def hexes() -> Iterator[dict[str, Any]]:
    for row, line in enumerate(GROUND.split(), 1):
        for col, symbol in enumerate(line, 1):
            name, details = LANDMARKS.get((col, row), (None, None))
            yield {
                "at": {"col": col, "row": row},
                "terrain": TERRAINS[symbol],
                "road": (col, row) in ROADS,
                "river": (col, row) in RIVERS,
                "name": name,
                "details": details,
            }
