"""How the hidden run plays Basics. See coach/playtest/player.py."""


def play(player, lesson):
    player.take_picture()  # before anything drifts from where the code put it
    size = player.student.CELL_SIZE
    player.click(12.5 * size, 4.5 * size)
    player.wait()
