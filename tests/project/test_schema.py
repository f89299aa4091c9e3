import subprocess
import sys
from pathlib import Path

import pytest
from graphql import (
    FieldNode,
    OperationDefinitionNode,
    is_introspection_type,
    parse,
)

from demesne.api.schema import SCHEMA, sdl
from tests.support.clients import Gm

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "schema/operations").glob("*.graphql"))


def operations(path):
    return [each for each in parse(path.read_text()).definitions if isinstance(each, OperationDefinitionNode)]


def test_the_committed_schema_is_the_one_served():
    assert (ROOT / "schema/schema.graphql").read_text() == sdl(), "run `make schema`"


def test_every_type_field_and_argument_has_a_description():
    undescribed = []
    for name, named in SCHEMA.type_map.items():
        if not is_introspection_type(named):
            fields = {f"{name}.{key}": field for key, field in getattr(named, "fields", {}).items()}
            arguments = {
                f"{at}({key})": arg
                for at, of in fields.items()
                for key, arg in getattr(of, "args", {}).items()
            }
            undescribed += [
                at for at, part in ({name: named} | fields | arguments).items() if not part.description
            ]
    assert undescribed == []


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_runs_in_a_new_campaign(server, path):
    gm = Gm(server.url, seed="the tests")
    for operation in operations(path):
        answer = gm.post(path.read_text(), operation=operation.name.value).json()
        assert "errors" not in answer, (operation.name.value, answer["errors"])


def test_the_examples_show_every_mutation_that_a_gm_can_send():
    shown = {
        field.name.value
        for path in EXAMPLES
        for operation in operations(path)
        for field in operation.selection_set.selections
        if isinstance(field, FieldNode)
    }
    need_the_owner_or_a_token_id = {"createCampaign", "deleteCampaign", "issueGmToken", "revokeToken"}
    assert set(SCHEMA.mutation_type.fields) - shown - need_the_owner_or_a_token_id == set()


def test_the_reference_is_made_from_the_schema_served():
    made = subprocess.check_output([sys.executable, ROOT / "docs/reference.py"], text=True)
    assert (ROOT / "docs/reference.md").read_text() == made, "run `make schema`"
