"""The tables of development."""
