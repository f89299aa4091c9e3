"""What one viewer may know, built from the state by allow-list."""
