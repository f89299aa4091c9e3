"""The API of development. Importing this package declares its fields."""
