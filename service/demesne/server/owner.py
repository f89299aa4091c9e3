"""The owner's token: from the environment, or made on first run and kept in a private file."""

import os
from pathlib import Path

from demesne.play.access import new_token
from demesne.server.settings import Settings


def token_file(settings: Settings) -> Path:
    return settings.data_dir / "owner-token"


def owner_token(settings: Settings) -> str:
    """Read each time, so that a replaced token takes effect without a restart."""
    if settings.owner_token:
        return settings.owner_token.get_secret_value()
    path = token_file(settings)
    if not path.exists():
        write_private(path, new_token())
    return path.read_text().strip()


def write_private(path: Path, text: str) -> None:
    with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(f"{text}\n")
