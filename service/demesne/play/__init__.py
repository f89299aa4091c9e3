"""The one write path, the campaigns in memory, tokens and live updates."""
