"""The API of neighbours. Importing this package declares its fields."""
