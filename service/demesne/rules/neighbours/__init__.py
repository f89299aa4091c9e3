"""Trade, smuggling, aid, armies and exploration."""
