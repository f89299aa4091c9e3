"""demesne serve."""

import click


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="The port to listen on.  [default: 8000]")
def serve(host: str | None, port: int | None) -> None:
    """Migrate the database and serve the API."""
    import uvicorn

    from demesne.server.app import create_app
    from demesne.server.owner import owner_token
    from demesne.server.settings import Settings
    from demesne.store.migrate import migrate

    settings = Settings()
    settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    owner_token(settings)
    migrate(settings.url)
    uvicorn.run(
        create_app(settings),
        host=host or settings.host,
        port=settings.port if port is None else port,
        access_log=False,
        timeout_graceful_shutdown=5,
    )
