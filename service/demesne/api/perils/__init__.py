"""The API of perils. Importing this package declares its fields."""
