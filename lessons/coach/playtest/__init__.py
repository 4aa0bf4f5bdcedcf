"""The whole program, played in a hidden window."""
