import json

import pytest

HEX = "query($col: Int!) { hex(at: {col: $col, row: 1}) { terrain } }"


@pytest.mark.parametrize("route", ["argument", "file", "UTF-16 file", "stdin"])
def test_a_document_comes_from_an_argument_a_file_or_stdin(server, gm, tmp_path, route):
    path = tmp_path / "hex.graphql"
    path.write_text(HEX, "utf-16" if route == "UTF-16 file" else "utf-8-sig")
    source = {"argument": [HEX], "stdin": []}.get(route, ["--file", path])
    done = server.run("query", *source, "--var", "col=3", token=gm.token, stdin=HEX)
    assert (done.returncode, json.loads(done.stdout)) == (0, {"data": {"hex": {"terrain": "plains"}}})


def test_an_answer_with_errors_is_printed_and_exits_1(server):
    done = server.run("query", HEX, "--variables", '{"col": 1}', token="wrong")
    assert done.returncode == 1
    assert json.loads(done.stdout)["errors"][0]["extensions"]["code"] == "UNAUTHENTICATED"
