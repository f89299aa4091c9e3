"""The API of neighbours. Importing this package declares its fields."""

from demesne.api.neighbours import armies, dealings, exploration

__all__ = ["armies", "dealings", "exploration"]
