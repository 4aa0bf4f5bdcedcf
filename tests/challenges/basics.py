from challenges import at_end, below, solves, swap


def fish_colours(play, cell):
    """Return the colour of each part of a fish that lies on the middle of a cell."""
    parts = play.canvas.find_overlapping(*play.middle(cell) * 2)
    fish = [part for part in parts if "fish" in play.canvas.gettags(part)]
    return [play.canvas.itemcget(part, "fill") for part in fish]


@solves(1, 1, swap("draw_pet", "column, name)", 'column, "Captain " + name)'))
def a_captain(play):
    assert "Captain Pickle" in play.words()


@solves(1, 2, at_end("draw_pet", 'add_fish(canvas, row, column - 2, "plum")'))
def a_friend(play):
    assert "plum" in fish_colours(play, (10, 8))


@solves(2, 1, swap("draw_shoal", "canvas, 7,", "canvas, 3 + number,"))
def a_slope(play):
    assert "sky blue" in fish_colours(play, (3, 2))
    assert "sky blue" in fish_colours(play, (8, 17))


@solves(2, 2, below("draw_bubbles", "add_bubble", "add_bubble(canvas, row, 2)"))
def more_bubbles(play):
    left, _, _, _ = play.canvas.bbox("bubble")
    assert left < 3 * play.code.CELL_SIZE


@solves(
    3,
    1,
    at_end(
        "draw_giggle",
        """
        elif row < 3:
            add_words(canvas, row + 1, column, "Too bright!")
        """,
    ),
)
def too_bright(play):
    play.code.draw_giggle(play.canvas, 2, 5)
    assert "Too bright!" in play.words()


@solves(
    3,
    2,
    at_end("draw_pet", 'if column > 15:\n    add_fish(canvas, row, column, "red")'),
)
def a_blush(play):
    play.code.draw_pet(play.canvas, 12, 15)
    assert "red" not in fish_colours(play, (12, 15))
    play.code.draw_pet(play.canvas, 12, 16)
    assert "red" in fish_colours(play, (12, 16))


@solves(
    4,
    1,
    below("draw_giggle", '"""', 'giggles = ["Hee", "Ho", "Ha"] * 7'),
    swap("draw_giggle", '"That tickles!"', "giggles[column]"),
)
def many_giggles(play):
    play.code.draw_giggle(play.canvas, 12, 20)
    assert {"Ho", "Ha"} <= set(play.words())


@solves(
    4,
    2,
    at_end(
        "draw_flakes",
        """
        if len(food) > 0:
            add_flake(canvas, food[0].row, food[0].column, "red")
        """,
    ),
)
def the_first_flake_is_red(play):
    assert [play.colour(cell) for cell in [(10, 13), (9, 15)]] == ["red", "gold"]
