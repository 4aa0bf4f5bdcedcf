"""What a player works outside a game: the menus, the keys, and what is remembered."""
