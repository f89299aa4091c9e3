"""Export and restore."""

from fastapi import FastAPI

from demesne.play.service import Service


def mount(app: FastAPI, service: Service) -> None:
    pass
