"""What needs a decision, or is about to happen."""
