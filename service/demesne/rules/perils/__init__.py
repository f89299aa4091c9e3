"""Communities, their perils, and the agents who face them."""
