"""Short ways to read how two kingdoms stand."""


def towards(client, kingdom, other, field):
    neighbours = client.sheet(kingdom, f"neighbours {{ kingdom {{ id }} {field} }}")["neighbours"]
    return next(each[field] for each in neighbours if each["kingdom"]["id"] == other)


def rolls(outcome, purpose):
    return [roll for roll in outcome["rolls"] if roll["purpose"] == purpose]


def kinds(client):
    return [event["kind"] for event in client.events()]


def option(client, kingdom, mutation, **where):
    document = """query($id: ID!, $target: ID, $at: Coordinate) { kingdom(id: $id) {
        actions(target: $target, at: $at) { mutation arguments open reason bp chance } } }"""
    options = client.ask(document, id=kingdom, **where)["kingdom"]["actions"]
    return next(each for each in options if each["mutation"] == mutation)
