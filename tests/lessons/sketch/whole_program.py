"""How the hidden run plays Sketch. See coach/playtest/player.py."""


def play(player, lesson):
    player.wait()
    player.take_picture()
    if lesson >= 3:
        size = player.student.CELL_SIZE
        for row in range(21):  # each row may have a colour of its own
            player.click(1.5 * size, (row + 0.5) * size)
