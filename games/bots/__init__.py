"""Computer players, and the Minesweeper solver. A bot sees only what a player sees.

`GAME.py` is what the bonus lesson teaches. `GAME_player.py` is the finished bot:
its `next_moves(game)` returns moves named as for --moves, and changes nothing.
"""
