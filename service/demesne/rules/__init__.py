"""The game. Pure: no I/O, no clock and no random module."""
