"""The database: load a campaign, save a change set."""
