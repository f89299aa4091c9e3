"""All that a token can read, by a query that is made from the schema and so grows with it."""

from functools import cache

from graphql import GraphQLEnumType, get_named_type, is_leaf_type, is_required_argument

from demesne.api.schema import SCHEMA

_NOT_THE_CAMPAIGN = {"campaigns", "tokens", "chronicle"}
_ABOUT_HISTORY = {"revision", "nextUndo", "canRedo"}


def selection(object_type, above=(), without=frozenset()):
    """Every field that needs no argument or just an enum, down to where the types would repeat."""
    parts = []
    for name, field in object_type.fields.items():
        returns = get_named_type(field.type)
        required = {
            key: get_named_type(arg.type) for key, arg in field.args.items() if is_required_argument(arg)
        }
        if name in without or returns in (*above, object_type):
            continue
        below = "" if is_leaf_type(returns) else f"{{ {selection(returns, (*above, object_type), without)} }}"
        if not required:
            parts.append(f"{name} {below}")
        elif len(required) == 1 and isinstance(enum := next(iter(required.values())), GraphQLEnumType):
            parts += [
                f"{name}_{value}: {name}({next(iter(required))}: {value}) {below}" for value in enum.values
            ]
    return " ".join(parts)


@cache
def _state_query():
    return f"{{ {selection(SCHEMA.query_type, without=frozenset(_NOT_THE_CAMPAIGN | _ABOUT_HISTORY))} }}"


@cache
def _of_type(name):
    return selection(SCHEMA.type_map[name])


def state(client):
    """The campaign as it stands, without its history or its id: what an undo must restore."""
    everything = client.ask(_state_query())
    del everything["campaign"]["id"]
    return everything


def readable(client):
    """The state, the chronicle, and the actions towards each known kingdom. Only the revision is left out."""
    everything = state(client)
    everything["chronicle"] = client.events(_of_type("Event"))
    actions = (
        f"query($target: ID) {{ kingdoms {{ actions(target: $target) {{ {_of_type('ActionOption')} }} }} }}"
    )
    everything["actions"] = [client.ask(actions, target=each["id"]) for each in everything["knownKingdoms"]]
    return everything
