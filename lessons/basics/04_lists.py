import tkinter as tk
from dataclasses import dataclass

CELL_SIZE = 32  # pixels
WIDTH = 21 * CELL_SIZE
HEIGHT = 16 * CELL_SIZE
BACKGROUND = "#0b6fae"  # the water at the top of the tank


def draw_visitors(canvas):
    """Put a fish in the tank. Add more if you like."""
    add_fish(canvas, 2, 5, "gold")
    add_fish(canvas, 9, 3, "turquoise")


def draw_family(canvas):
    """Keep a colour in a variable. Use it for three fish."""
    colour = "hot pink"
    add_fish(canvas, 4, 3, colour)
    add_fish(canvas, 5, 6, colour)
    add_fish(canvas, 4, 9, colour)


def draw_pet(canvas, row, column):
    """Draw your pet at row and column, with its name above."""
    name = "Pickle"
    add_fish(canvas, row, column, "dark orange")
    add_words(canvas, row - 1, column, name)


def draw_garden(canvas):
    """Use a loop to plant a weed in every column, 0 to 20."""
    for column in range(21):
        add_weed(canvas, column, "medium sea green")


def draw_bubbles(canvas):
    """Use a loop to put a bubble in each row from 3 to 11."""
    for row in range(3, 12):
        add_bubble(canvas, row, 19)


def draw_shoal(canvas, count):
    """Draw count fish, with room between them."""
    for number in range(count):
        column = number * 3 + 2
        add_fish(canvas, 7, column, "sky blue")


def draw_giggle(canvas, row, column):
    """If row is more than 9, make your pet say something."""
    if row > 9:
        add_words(canvas, row - 2, column, "That tickles!")


def draw_lamp(canvas, column, pet_column):
    """Draw one lamp: bright above the pet, or else dim."""
    if column == pet_column:
        add_lamp(canvas, column, "yellow")
    else:
        add_lamp(canvas, column, "steel blue")


def swim_across(pet, goal):
    """Move the pet one column nearer to the goal."""
    if pet.column < goal.column:
        pet.column = pet.column + 1
    elif pet.column > goal.column:
        pet.column = pet.column - 1


def swim_up_or_down(pet, goal):
    """Move the pet one row nearer to the goal."""
    if pet.row < goal.row:
        pet.row = pet.row + 1
    elif pet.row > goal.row:
        pet.row = pet.row - 1


def draw_jellies(canvas):
    """Make a list of colours. Draw a jellyfish in each."""
    palette = ["violet", "pale green", "light salmon"]
    column = 12
    for colour in palette:
        add_jelly(canvas, 4, column, colour)
        column = column + 2


def draw_flakes(canvas, food):
    """Draw every flake in the list food."""
    for flake in food:
        add_flake(canvas, flake.row, flake.column, "gold")


def feed(food, flake):
    """Put the new flake on the end of the list food."""
    food.append(flake)


def chase(pet, food):
    """If there is any food, swim one step to the first flake."""
    if len(food) > 0:
        first = food[0]
        swim_across(pet, first)
        swim_up_or_down(pet, first)


@dataclass
class Spot:
    """A place in the tank."""

    row: float
    column: float


@dataclass
class Tank:
    """All that the program must remember."""

    pet: Spot
    shown: Spot  # where the pet is drawn, as it glides from cell to cell
    goal: Spot
    food: list
    eaten: int = 0
    facing: int = 1  # 1 is right, and -1 is left


def add_fish(canvas, row, column, colour):
    """Draw a fish. Rows count down, and columns count across."""
    dark = shade(canvas, colour, 0.8)
    parts = [
        (dark, [(-2, 0), (-11, -7), (-8, 0), (-11, 7)]),  # tail
        (dark, [(-4, -2), (-3, -7), (3, -5), (5, -2)]),  # fin
        (colour, [(-8, 0), (-2, -5), (6, -5), (10, 1), (5, 5), (-2, 5)]),  # body
        ("white", [(-1, -5), (1, -5), (-1, 0), (1, 5), (-1, 5), (-3, 0)]),  # stripe
        ("white", [(3, -2.5), (6.5, -2.5), (6.5, 1), (3, 1)]),  # eye
        ("black", [(4, -1.7), (6, -1.7), (6, 0.3), (4, 0.3)]),  # pupil
    ]
    for fill, corners in parts:
        add_blob(canvas, row, column, corners, fill, "fish")


def add_words(canvas, row, column, words):
    """Write some words, with their middle at this row and column."""
    x, y = (column + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE
    canvas.create_text(x, y, text=words, fill="white", font=("Helvetica", -19, "bold"))


def add_weed(canvas, column, colour):
    """Plant a weed in the sand. Its height depends on its column."""
    tall = 22 + column * 13 % 23
    for lean, height, brightness in [(-5, tall * 0.7, 0.6), (2, tall, 0.9)]:
        left = [(-2, 0), (lean - 5, -height * 0.3), (lean + 1, -height * 0.6)]
        right = [(lean + 6, -height * 0.6), (lean, -height * 0.3), (2, 0)]
        leaf = [*left, (lean - 3, -height), *right]
        add_blob(canvas, 15, column, leaf, shade(canvas, colour, brightness), "weed")


def add_bubble(canvas, row, column):
    """Draw a bubble. The deeper it is, the smaller it is."""
    x, y = (column + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE
    radius = CELL_SIZE * (0.42 - row / 50)
    box = [x - radius, y - radius, x + radius, y + radius]
    canvas.create_oval(box, outline="#bfe9ff", width=2, tags="bubble")
    shine = [x - radius / 2, y - radius / 2, x - radius / 8, y - radius / 8]
    canvas.create_oval(shine, fill="white", width=0, tags="bubble")


def add_lamp(canvas, column, colour):
    """Hang a lamp at the top of a column."""
    cap = [(-1.2, -7), (1.2, -7), (1.2, -4), (-1.2, -4)]
    add_blob(canvas, 1, column, cap, "gray15", "lamp")
    bulb = [(-1, -5.5), (1, -5.5), (3.5, -1), (0, 1.5), (-3.5, -1)]
    add_blob(canvas, 1, column, bulb, colour, "lamp")


def add_jelly(canvas, row, column, colour):
    """Draw a jellyfish."""
    dark = shade(canvas, colour, 0.8)
    for x in [-4, 0, 4]:
        leg = [(x - 1, 0), (x - 3, 6), (x + 1, 9), (x - 1, 17), (x + 3, 9), (x, 5)]
        add_blob(canvas, row, column, [*leg, (x + 2, 0)], dark, "jelly")
    bell = [(-8, 3), (-8, -2), (-4, -8), (4, -8), (8, -2), (8, 3)]
    add_blob(canvas, row, column, bell, colour, "jelly")
    for x in [-3, 3]:
        eye = [(x - 1, -3), (x + 1, -3), (x + 1, 0), (x - 1, 0)]
        add_blob(canvas, row, column, eye, "black", "jelly")


def add_flake(canvas, row, column, colour):
    """Draw a flake of fish food."""
    add_blob(canvas, row, column, [(-3, -1), (1, -3), (3, 1), (-1, 3)], colour, "flake")


def add_blob(canvas, row, column, corners, colour, tag):
    """Draw a rounded shape. Each corner is (across, down), in tenths of a cell."""
    points = []
    for across, down in corners:
        points.append((column + 0.5 + across / 10) * CELL_SIZE)
        points.append((row + 0.5 + down / 10) * CELL_SIZE)
    canvas.create_polygon(points, fill=colour, smooth=True, tags=tag)


def shade(canvas, colour, brightness):
    """Return a darker colour. A brightness of 1 is no change, and 0 is black."""
    code = "#"
    for amount in canvas.winfo_rgb(colour):  # red, green and blue
        code += f"{int(amount / 256 * brightness):02x}"
    return code


def draw_water(canvas):
    """Draw the water, darker as it gets deeper, and the sand."""
    for row in range(16):
        top, colour = row * CELL_SIZE, shade(canvas, BACKGROUND, 1 - row / 22)
        canvas.create_rectangle(0, top, WIDTH, HEIGHT, fill=colour, width=0)
    dune = [(-60, 10), (-25, -5), (25, -5), (60, 10), (0, 20)]
    for column in range(0, 25, 6):
        add_blob(canvas, 14.7, column - 3, dune, "#b8955a", "sand")
    for column in range(0, 25, 6):
        add_blob(canvas, 15.1, column, dune, "#e3c488", "sand")


def draw_numbers(canvas):
    """Number the rows down the side, and the columns along the top."""
    edge, font = CELL_SIZE / 2, ("Helvetica", -16)
    for number in range(21):
        along = edge + number * CELL_SIZE
        canvas.create_text(along, edge, text=number, fill="white", font=font)
        if 0 < number < 15:
            canvas.create_text(edge, along, text=number, fill="white", font=font)


def drift(canvas):
    """Move the fish along and the bubbles up. What leaves the tank comes back."""
    canvas.move("fish && scenery", 1, 0)
    canvas.move("bubble && scenery", 0, -2)
    for part in canvas.find_withtag("(fish || bubble) && scenery"):
        left, top, right, bottom = canvas.bbox(part)
        if left > WIDTH:
            canvas.move(part, -WIDTH - 3 * CELL_SIZE, 0)
        if bottom < 0:
            canvas.move(part, 0, HEIGHT + CELL_SIZE)
    canvas.after(40, drift, canvas)


def take_stroke(canvas, tank):
    """Let the pet swim one step, and eat. With no food, it follows you."""
    chase(tank.pet, tank.food)
    if len(tank.food) == 0:
        swim_across(tank.pet, tank.goal)
        swim_up_or_down(tank.pet, tank.goal)
    if tank.pet in tank.food:
        tank.food.remove(tank.pet)
        tank.eaten += 1
    canvas.after(140, take_stroke, canvas, tank)


def glide(tank):
    """Bring the pet's picture a little nearer to its cell, and face that way."""
    across = tank.pet.column - tank.shown.column
    tank.shown.column += across / 5
    tank.shown.row += (tank.pet.row - tank.shown.row) / 5
    if across > 0.1:
        tank.facing = 1
    elif across < -0.1:
        tank.facing = -1


def draw_swimmer(canvas, tank, size):
    """Draw the pet in its cell. Then turn it, and slide it to where it has got to."""
    row, column = tank.pet.row, tank.pet.column
    draw_pet(canvas, row, column)
    draw_giggle(canvas, row, column)
    x, y = (column + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE
    canvas.scale("!scenery", x, y, tank.facing * size, size)
    across, down = tank.shown.column - column, tank.shown.row - row
    canvas.move("!scenery", across * CELL_SIZE, down * CELL_SIZE)


def animate(canvas, tank):
    """Draw all that is not scenery again. This happens 25 times a second."""
    glide(tank)
    canvas.delete("!scenery")
    draw_swimmer(canvas, tank, min(1 + tank.eaten / 50, 2.5))  # it grows as it eats
    draw_flakes(canvas, tank.food)
    add_words(canvas, 2, 16, f"Flakes eaten: {tank.eaten}")
    for column in range(21):
        draw_lamp(canvas, column, tank.pet.column)
    canvas.after(40, animate, canvas, tank)


def aim_at(tank, row, column):
    """Move the goal, but keep it in the water."""
    tank.goal = Spot(max(0, min(row, 14)), max(0, min(column, 20)))


def listen(canvas, tank):
    """Let the mouse and the arrow keys move the goal."""

    def point(event):
        aim_at(tank, event.y // CELL_SIZE, event.x // CELL_SIZE)

    def nudge(down, across):
        aim_at(tank, tank.goal.row + down, tank.goal.column + across)

    canvas.bind("<Motion>", point)
    canvas.bind("<Button-1>", point)
    canvas.master.bind("<Up>", lambda event: nudge(-1, 0))
    canvas.master.bind("<Down>", lambda event: nudge(1, 0))
    canvas.master.bind("<Left>", lambda event: nudge(0, -1))
    canvas.master.bind("<Right>", lambda event: nudge(0, 1))


def listen_for_food(canvas, tank):
    """Let a click, a drag or the space bar drop a flake."""

    def drop(event):
        if tank.goal not in tank.food:
            feed(tank.food, Spot(tank.goal.row, tank.goal.column))

    def sprinkle(event):
        aim_at(tank, event.y // CELL_SIZE, event.x // CELL_SIZE)
        drop(event)

    canvas.bind("<Button-1>", sprinkle)
    canvas.bind("<B1-Motion>", sprinkle)
    canvas.master.bind("<space>", drop)


def main():
    window = tk.Tk()
    window.title("My fish tank")
    canvas = tk.Canvas(window, width=WIDTH, height=HEIGHT, highlightthickness=0)
    canvas.pack()
    draw_water(canvas)
    draw_garden(canvas)
    draw_bubbles(canvas)
    draw_shoal(canvas, 6)
    draw_visitors(canvas)
    draw_family(canvas)
    draw_jellies(canvas)
    draw_numbers(canvas)
    canvas.addtag_all("scenery")
    food = [Spot(10, 13), Spot(9, 15), Spot(10, 17)]
    tank = Tank(pet=Spot(10, 10), shown=Spot(10, 10), goal=Spot(10, 10), food=food)
    listen(canvas, tank)
    listen_for_food(canvas, tank)
    animate(canvas, tank)
    canvas.after(140, take_stroke, canvas, tank)
    canvas.after(40, drift, canvas)
    canvas.mainloop()


if __name__ == "__main__":
    main()
