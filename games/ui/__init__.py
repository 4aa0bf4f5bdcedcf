"""What the games look like, and the window, keys and timers that they share."""
