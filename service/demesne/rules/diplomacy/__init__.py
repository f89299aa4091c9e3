"""The dominion sheet, the ten diplomatic actions, treaties and wars."""
