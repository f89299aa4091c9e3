"""Requests a second, against Node servers that give the same answers."""

import json
import os
import random
from statistics import mean

from benchmarks.load import SECONDS, demesne, peer, under_wrk, warm_up
from benchmarks.worlds import MAP, SHEET, World
from tests.support.clients import Client, mutation
from tests.support.databases import POSTGRES, empty_database

RESULT = "kingdom { treasury }"


def traffic(world, kingdoms, write):
    """Of each 100 requests, 89 sheets, 10 maps and a write. The GM follows the first kingdom."""
    seats = [(world.gm.token, kingdoms[0]), *((world.gm.player(id).token, id) for id in kingdoms)]
    chance, requests = random.Random(1), []
    for round_ in range(20):
        reads = [(token, SHEET, {"id": id}) for token, id in chance.choices(seats, k=89)]
        reads += [(token, MAP, {"seenBy": id}) for token, id in chance.choices(seats, k=10)]
        chance.shuffle(reads)
        name, arguments = write(round_)
        requests += [*reads, (world.gm.token, mutation(name, arguments, RESULT), arguments)]
    return requests


def live_table(world):
    return traffic(world, ["k0"] * 4, lambda n: ("editKingdom", {"kingdom": "k0", "treasury": 10**8 + n}))


def rivals(world):
    def write(n):
        kingdom = f"k{n % 5}"
        return "abandonHex" if n // 5 % 2 else "claimHex", {"kingdom": kingdom, "at": world.frontier(kingdom)}

    # Otherwise the kingdoms would soon be in anarchy, and their writes cheap refusals.
    world.gm.do("setHouseRules", patch={"realm": {"abandonUnrest": 0}})
    return traffic(world, [f"k{n}" for n in range(5)], write)


def measured(world, requests, folder):
    warm_up(world.gm.url, requests, folder)
    before = world.gm.revision
    load = under_wrk(world.gm.url, requests, folder)
    # A refusal is a 200 too, and far cheaper than a write.
    sent = load.rate * SECONDS * mean(document.startswith("mutation") for _, document, _ in requests)
    assert world.gm.revision - before >= 0.95 * sent, "writes were refused"
    return load


def compared(name, target, server, world, requests, folder):
    ids = {variables.get("seenBy") for _, _, variables in requests} - {None} | {"k0"}
    answers = {
        "hexes": {id: world.gm.ask(MAP, seenBy=id)["hexes"] for id in ids},
        "kingdoms": {id: world.gm.ask(SHEET, id=id)["kingdom"] for id in world.corners},
    }
    (folder / "answers.json").write_text(json.dumps(answers))
    with peer(name.lower(), folder / "answers.json") as url:
        for token, document, variables in requests[:20]:
            assert Client(url).ask(document, **variables) == Client(server.url, token).ask(
                document, **variables
            )
        warm_up(url, requests, folder)
        theirs = under_wrk(url, requests, folder)
    ours = measured(world, requests, folder)
    return (
        ours,
        f"{name} {theirs}",
        f"{ours.rate / theirs.rate:.2f}x",
        f"at least {target}x" if target else "",
    )


def rows(folder):
    with demesne(folder) as server:
        table, large = World(server.url, 50, 50, charted=5), World(server.url, 100, 100, charted=1)
        whole_map = [(large.gm.token, MAP, {"seenBy": "k0"})]
        yield "A live table", *compared("Mercurius", 2, server, table, live_table(table), folder)
        yield "Rivals", *compared("Mercurius", 1, server, table, rivals(table), folder)
        yield "A 10,000-hex map, cached", *compared("Mercurius", 15, server, large, whole_map, folder)
    with demesne(folder, response_cache_bytes=0) as server:
        large.gm.url = server.url
        yield "A 10,000-hex map, cache off", *compared("Yoga", 3, server, large, whole_map, folder)
        sheet = [(large.gm.token, SHEET, {"id": "k0"})]
        table.gm.url = server.url
        yield (
            "A live table, cache off",
            *compared("Mercurius", None, server, table, live_table(table), folder),
        )
        yield "The sheet, cache off", *compared("Yoga", 0.5, server, large, sheet, folder)


def postgres_rows(folder):
    for workers in (1, 2) if os.environ.get(POSTGRES) else ():
        with empty_database("postgres") as database, demesne(folder, workers, **database) as server:
            world = World(server.url, 50, 50, charted=1)
            load = measured(world, live_table(world), folder)
            yield f"A live table on PostgreSQL, workers: {workers}", load, "", "", ""
