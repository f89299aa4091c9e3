"""A kingdom's land, settlements, government and treasury."""
