"""The tables of diplomacy."""
