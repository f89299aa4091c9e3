"""The GraphQL schema. It translates, and decides nothing about the game."""
