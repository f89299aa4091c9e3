"""Every mutation and query, in a small world and a tenfold one, with the response cache off."""

import base64
import statistics
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from itertools import count, product

from graphql import print_ast

from benchmarks.growth import act, milliseconds
from benchmarks.load import demesne
from benchmarks.worlds import SHEET, World, spreadsheet
from demesne.api.schema import SCHEMA
from tests.campaigns.test_three_years import OPERATIONS
from tests.support.clients import at
from tests.support.everything import selections_of

FIRST_COL = 20
"""The recorded campaign is played to the west of this."""
SIZES = (100, 100, 5), (400, 250, 50)
PICTURES = 64
NOT_FOR = {"GM": {"campaigns"}, "player": {"campaigns", "tokens"}}


def mutations(gm):
    """Plays the recorded campaign an action at a time. Each is done three times and undone twice."""
    taken = defaultdict(list)
    for operation in OPERATIONS:
        for field in operation.selection_set.selections:
            document = f"mutation {{ {print_ast(field)} }}"
            taken[field.name.value].append(milliseconds(partial(gm.ask, document), 2, lambda: undo(gm)))
            gm.ask(document)
    return {f"`{name}`": statistics.median(each) for name, each in taken.items()}


def undo(gm):
    gm.do("undo", "id")


def queries(gm):
    """Each field of Query and of Kingdom that needs no id, with all that is below it, read after a write."""
    taken = {}
    for who, client in (("GM", gm), ("player", gm.player("ash"))):
        for parent, around in (("Query", "{ %s }"), ("Kingdom", '{ kingdom(id: "ash") { %s } }')):
            for name in SCHEMA.type_map[parent].fields.keys() - NOT_FOR[who]:
                for selected in selections_of(SCHEMA.type_map[parent], name)[:1]:
                    read = partial(answered, client, around % selected)
                    taken[f"`{parent}.{name}`, {who}"] = milliseconds(read, 3, lambda: act(gm))
    return taken


def answered(client, document):
    """The answer is not parsed, which for a map would take longer than the server does."""
    response = client.post(document)
    assert b'"errors":' not in response.content, response.text[-500:]


def whole_map(gm, columns, rows):
    """What touches every hex, once each."""
    region = {"min": at(FIRST_COL, 0), "max": at(FIRST_COL + columns - 1, rows - 1)}
    content = base64.b64encode(spreadsheet(columns, rows, FIRST_COL, seed=2)).decode()
    steps = {
        "Painting every hex": lambda: gm.do("paintRegion", "id", region=region, paint={"river": True}),
        "Undoing that": lambda: undo(gm),
        "Importing every hex again": lambda: gm.do(
            "importMap", "hexCount", filename="a.csv", content=content
        ),
        "Revealing every hex": lambda: gm.do("revealHexes", "id", kingdom="ash", within=region),
        "Concealing every hex": lambda: gm.do("concealHexes", "id", kingdom="k0", within=region),
    }
    return {name: milliseconds(step, 1) for name, step in steps.items()}


def rows(folder):
    with demesne(folder, response_cache_bytes=0) as server:
        small, large = (measured(server, *size) for size in SIZES)
    for name in sorted(large, key=large.get, reverse=True):
        yield (
            name,
            f"{large[name]:,.1f} ms",
            f"{small[name]:,.1f} ms",
            f"{large[name] / small[name]:.1f}x",
            "",
        )


def measured(server, columns, rows, kingdoms):
    gm = World(server.url, columns, rows, kingdoms, charted=1, first_col=FIRST_COL).gm
    return mutations(gm) | whole_map(gm, columns, rows) | queries(gm)


def bystander_rows(folder):
    with demesne(folder) as server, ThreadPoolExecutor(PICTURES) as pool:
        gm, busy = World(server.url, 50, 50, kingdoms=5).gm, World(server.url, 100, 100, kingdoms=5).gm
        light = {"A sheet": lambda: gm.ask(SHEET, id="k0"), "An action": lambda: act(gm)}
        aliases = count()

        def draw():
            answered(busy, f"{{ map{next(aliases)}: mapPicture {{ svg }} }}")

        heavy = {
            "builds a world of 100,000 hexes": [lambda: World(server.url, 400, 250, kingdoms=5, charted=1)],
            f"asks for {PICTURES} pictures at once": [draw] * PICTURES,
        }
        for (doing, jobs), (name, work) in product(heavy.items(), light.items()):
            alone, taken = milliseconds(work), []
            under_way = [pool.submit(job) for job in jobs]
            while wait(under_way, 0.02).not_done:
                taken.append(milliseconds(work, 1))
            for job in under_way:
                job.result()
            beside = f"{statistics.median(taken):,.1f} ms, at worst {max(taken):,.0f} ms"
            yield f"{name}, while another campaign {doing}", beside, f"{alone:.1f} ms alone", "", ""
