"""A client of the public API, on the standard library alone so that commands start at once."""

import json
from typing import IO, TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from http.client import HTTPResponse

DEFAULT_URL = "http://127.0.0.1:8000"

url_option = click.option(
    "--url",
    envvar="DEMESNE_URL",
    default=DEFAULT_URL,
    show_default=True,
    show_envvar=True,
    help="The service.",
)
token_option = click.option(
    "--token", envvar="DEMESNE_TOKEN", show_envvar=True, help="A GM's or a player's token."
)


class Refused(click.ClickException):
    def __init__(self, errors: list[dict[str, Any]]) -> None:
        self.code = errors[0].get("extensions", {}).get("code")
        super().__init__(f"{errors[0]['message']} [{self.code}]")


class Client:
    def __init__(self, url: str, token: str | None) -> None:
        url = url if "://" in url else f"http://{url}"
        self.url = url.rstrip("/").removesuffix("/graphql")
        self.token = token.strip() if token else None

    def open(self, path: str, body: bytes | IO[bytes] | None = None, **headers: str) -> "HTTPResponse":
        """A GET, or with a body a POST. The response is handed back whatever its status."""
        from http.client import HTTPException
        from urllib.error import HTTPError
        from urllib.request import Request, urlopen

        try:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            request = Request(self.url + path, body, {"content-type": "application/json", **named})
            if self.token:
                request.add_unredirected_header("authorization", f"Bearer {self.token}")
            response: HTTPResponse = urlopen(request)
        except HTTPError as refusal:
            return refusal  # type: ignore[return-value]
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            raise click.ClickException(
                f"No answer from {self.url} ({cause}). Is `demesne serve` running?"
            ) from None
        except ValueError:
            raise click.ClickException("The URL or the token holds characters that cannot be sent.") from None
        return response

    def answer(self, response: "HTTPResponse") -> dict[str, Any]:
        try:
            with response:
                answer: dict[str, Any] = json.load(response)
        except ValueError:
            answer = {}
        if not isinstance(answer, dict) or not {"data", "errors"} & answer.keys():
            raise click.ClickException(f"{response.url} answered {response.status}, and not as Demesne does.")
        return answer

    def send(self, document: str, variables: Any = None, operation: str | None = None) -> dict[str, Any]:
        """The whole answer, errors and all."""
        payload = {"query": document, "variables": variables, "operationName": operation}
        return self.answer(self.open("/graphql", json.dumps(payload).encode()))

    def ask(self, document: str, /, **variables: Any) -> Any:
        return data_of(self.send(document, variables))


def data_of(answer: dict[str, Any]) -> Any:
    if answer.get("errors"):
        raise Refused(answer["errors"])
    return answer["data"]
