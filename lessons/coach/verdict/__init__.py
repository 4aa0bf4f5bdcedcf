"""What a check gives back, and what that means. All of it is plain data."""
