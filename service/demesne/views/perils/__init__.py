"""Communities, perils and agents as one viewer may know them."""
