"""What only a teacher uses."""
