"""The owner's token: from the environment, or made on first run and kept in a private file.

Commands that only read it should start at once, so nothing slow is imported here.
"""

from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TYPE_CHECKING

from platformdirs import user_data_path

if TYPE_CHECKING:
    from demesne.server.settings import Settings


def default_data_dir() -> Path:
    return user_data_path("demesne", appauthor=False)


def token_file(data_dir: Path) -> Path:
    return data_dir / "owner-token"


def kept_token(data_dir: Path) -> str | None:
    path = token_file(data_dir)
    return (path.read_text().strip() or None) if path.exists() else None


def owner_token(settings: "Settings") -> str:
    """Read each time, so that a replaced token takes effect without a restart."""
    if settings.owner_token:
        return settings.owner_token.get_secret_value()
    return kept_token(settings.data_dir) or replace_owner_token(settings.data_dir)


def replace_owner_token(data_dir: Path) -> str:
    from demesne.play.access import new_token

    token = new_token()
    write_private(token_file(data_dir), token)
    return token


def write_private(path: Path, text: str) -> None:
    """Only its user can read the file, and nobody ever finds it half written."""
    with NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        file.write(f"{text}\n")
    Path(file.name).replace(path)
