"""A kingdom's development sheet, which only it and the GM may read."""
