"""What a kingdom sees and remembers."""
