"""Neighbours and armies, as one viewer may know them."""
