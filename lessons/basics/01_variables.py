import tkinter as tk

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


def on_point(event):
    """Wipe the pet away, and draw it again under the mouse."""
    canvas = event.widget
    canvas.delete("!scenery")  # all that is not scenery
    draw_pet(canvas, event.y // CELL_SIZE, event.x // CELL_SIZE)


def main():
    window = tk.Tk()
    window.title("My fish tank")
    canvas = tk.Canvas(window, width=WIDTH, height=HEIGHT, highlightthickness=0)
    canvas.pack()
    draw_water(canvas)
    draw_visitors(canvas)
    draw_family(canvas)
    draw_numbers(canvas)
    canvas.addtag_all("scenery")
    draw_pet(canvas, 10, 10)
    canvas.bind("<Motion>", on_point)
    canvas.bind("<Button-1>", on_point)
    canvas.mainloop()


if __name__ == "__main__":
    main()
