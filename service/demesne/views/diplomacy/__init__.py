"""Diplomacy as one viewer may know it."""
