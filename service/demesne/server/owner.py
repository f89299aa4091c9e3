"""The owner's token: from the environment, or made on first run and kept in a private file."""

from pathlib import Path
from tempfile import NamedTemporaryFile

from demesne.server.settings import Settings


def token_file(settings: Settings) -> Path:
    return settings.data_dir / "owner-token"


def existing_owner_token(settings: Settings) -> str | None:
    if settings.owner_token:
        return settings.owner_token.get_secret_value()
    path = token_file(settings)
    return (path.read_text().strip() or None) if path.exists() else None


def owner_token(settings: Settings) -> str:
    """Read each time, so that a replaced token takes effect without a restart."""
    return existing_owner_token(settings) or replace_owner_token(settings)


def replace_owner_token(settings: Settings) -> str:
    from demesne.play.access import new_token  # Slow to import, and a client only reads the token.

    token = new_token()
    write_private(token_file(settings), token)
    return token


def write_private(path: Path, text: str) -> None:
    """Only its user can read the file, and nobody ever finds it half written."""
    with NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        file.write(f"{text}\n")
    Path(file.name).replace(path)
