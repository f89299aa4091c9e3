"""Settings, from DEMESNE_* environment variables."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL

from demesne.play.limits import MEGABYTE, Limits
from demesne.store.database import parse_url


class Settings(BaseSettings, Limits):
    model_config = SettingsConfigDict(env_prefix="DEMESNE_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    data_dir: Path = Field(default_factory=lambda: user_data_path("demesne", appauthor=False))
    database_url: SecretStr | None = None
    owner_token: SecretStr | None = None
    response_cache_bytes: int = Field(default=64 * MEGABYTE, ge=0)
    """0 turns off the keeping of answers and rendered maps."""

    @property
    def url(self) -> URL:
        if self.database_url:
            return parse_url(self.database_url.get_secret_value())
        return URL.create("sqlite", database=str(self.data_dir / "demesne.sqlite3"))
