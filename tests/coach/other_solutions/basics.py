# ruff: noqa: F821 (the other names are in the student's file)
"""Right answers to every Basics task, written unlike the kit's.

The lesson's number follows each name. test_whole_course.py takes it off.
"""


def draw_visitors_1(canvas):
    import random

    for _ in range(4):
        add_fish(canvas, random.randint(0, 14), random.randint(0, 20), "#ffffcc")


def draw_family_1(canvas):
    paint = "Red"
    across = 2
    add_fish(canvas, 3, across, paint)
    across = across + 2.5
    add_fish(canvas, row=3, column=across, colour=paint)
    paint = "Silver"
    add_fish(
        canvas,
        5,
        across,
        paint,
    )
    add_fish(canvas, 9, 9, "black")


def draw_pet_1(canvas, row, column):
    add_words(canvas, 2, 10, "My tank")
    above = row - 1.5
    add_words(canvas, above, column, "Agent " + str(7))
    add_fish(canvas, row, column - 2, "pink")
    add_fish(canvas, row, column, "lime green")


def draw_garden_2(canvas):
    for n in range(0, 22, 2):
        add_weed(canvas, n, "green")
        add_weed(canvas, n + 1, "purple")


def draw_bubbles_2(canvas):
    row = 11
    while row >= 3:
        add_bubble(canvas, row, 3 + row % 2)
        row -= 1


def draw_shoal_2(canvas, count):
    for fish in range(1, count + 1):
        add_fish(canvas, fish * 2, 16, "silver")


def draw_giggle_3(canvas, row, column):
    if row <= 9:
        add_words(canvas, row + 1, column, "Lovely")
    else:
        add_words(canvas, row - 3, column + 1, "Stop it!")


def draw_lamp_3(canvas, column, pet_column):
    add_lamp(canvas, column, "black")
    if not column != pet_column:
        add_lamp(canvas, pet_column, "white")


def swim_across_3(pet, goal):
    if goal.column < pet.column:
        pet.column -= 1
    if goal.column > pet.column:
        pet.column += 1


def swim_up_or_down_3(pet, goal):
    if pet.row == goal.row:
        step = 0
    elif pet.row > goal.row:
        step = -1
    else:
        step = 1
    pet.row = step + pet.row


def draw_jellies_4(canvas):
    shades = ["red", "white", "blue", "red"]
    for index in range(len(shades)):
        add_jelly(canvas, 2 + index * 3, 18, shades[index])


def draw_flakes_4(canvas, food):
    for index in range(len(food)):
        add_flake(canvas, food[index].row, food[index].column, "brown")


def feed_4(food, flake):
    food += [flake]


def chase_4(pet, food):
    if food != []:
        swim_up_or_down(pet, food[0])
        swim_across(pet, food[0])
