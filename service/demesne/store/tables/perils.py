"""The tables of perils."""
