"""Operations made from the schema, with arguments both likely and wild."""

import os
from base64 import b64encode

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis_graphql import mutations, nodes, queries

from demesne.api.schema import SCHEMA
from tests.serving.tables import KINDS_OF_TOKEN, Table, whole
from tests.support import everything

OPERATIONS = int(os.environ.get("DEMESNE_TEST_OPERATIONS", 60))
WORDS = ["plains", "forest", "fort", "farm", "watchtower", "house", "ruler", "taxation", "#336699", "csv"]
IDS = ["avalon", "avalon", "avalon", "mordor", "camelot", "barad", "new", ""]

SCALARS = {
    "ID": st.sampled_from(IDS).map(nodes.String),
    "Int": st.one_of(
        st.integers(0, 5), st.integers(-1, 20), st.sampled_from([-(2**31), -(10**6), 10**6, 2**31 - 1])
    ).map(nodes.Int),
    "String": st.one_of(st.sampled_from(WORDS), st.text(max_size=8)).map(nodes.String),
    "Base64": st.binary(max_size=20).map(lambda content: nodes.String(b64encode(content).decode())),
    "JSON": st.sampled_from([nodes.Object([]), nodes.List([]), nodes.Int(1), nodes.String("rules")]),
}


def one_field(strategy, root):
    """An operation of many fields nearly always has one that is refused, and so tests little."""
    fields = st.sampled_from(sorted(root.fields.keys() - {"revokeToken"}))
    return fields.flatmap(lambda name: strategy(SCHEMA, fields=[name], custom_scalars=SCALARS))


@pytest.mark.parametrize("kind", KINDS_OF_TOKEN)
def test_no_operation_yields_internal_or_leaves_the_campaign_unreadable(server, kind):
    table, other = Table(server.url), Table(server.url).gm
    untouched = whole(other)

    @settings(
        max_examples=OPERATIONS if kind in ("gm", "player") else OPERATIONS // 6,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(one_field(mutations, SCHEMA.mutation_type) | one_field(queries, SCHEMA.query_type))
    def send(document):
        before = table.gm.revision
        answer = table.callers[kind].post(document).json()
        assert "INTERNAL" not in [error["extensions"]["code"] for error in answer.get("errors", ())], document
        if table.gm.revision != before:
            everything.readable(table.gm)
            if table.gm.ask('{ kingdom(id: "avalon") { id } }')["kingdom"]:
                everything.readable(table.callers["player"])
            else:
                table.gm.do("undo")

    send()
    assert whole(other) == untouched
