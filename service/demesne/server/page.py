"""The table page: static files, and a client of the API like any other."""

import mimetypes

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles


def mount(app: FastAPI) -> None:
    """Mounted last, since it answers every path that no route does."""
    # The Windows registry can call scripts plain text, which browsers refuse to run as modules.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/", StaticFiles(packages=[("demesne", "web")], html=True))
