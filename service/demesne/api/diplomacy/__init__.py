"""The API of diplomacy. Importing this package declares its fields."""
