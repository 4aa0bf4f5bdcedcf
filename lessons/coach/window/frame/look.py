"""The window's colours, fonts and ttk styles, in three themes and at any text size.

Widgets stand on `colours.panel`; `colours.background` shows in the gaps between
panels. ttk widgets and fonts follow a change by themselves. Anything else that holds
a colour or a size sets it in a function that it gives to `Look.follow`.
"""

import math
import tkinter as tk
from collections.abc import Callable
from tkinter import font, ttk
from typing import Any, NamedTuple

from ui import theme


class Colours(NamedTuple):
    """Any colour from `text` on has 4.5:1 contrast with the first four."""

    background: str
    panel: str
    field: str  # behind code
    raised: str  # a button, the line in hand, a call-out
    line: str  # borders, and what is selected; only `text` is written on it
    text: str
    muted: str
    accent: str  # the next thing to press, and links; write on it in `field`
    green: str
    yellow: str
    red: str
    orange: str
    blue: str
    pink: str
    purple: str

    @property
    def faint(self) -> str:
        """The dimmest ink that can be read on `field`."""
        return theme.mix(self.muted, self.field, 0.18)

    def tint(self, colour: str) -> str:
        """Return a wash of `colour`, faint enough to write on."""
        return theme.mix(self.field, colour, 0.14)


DARK = Colours(
    theme.BACKGROUND, theme.PANEL, theme.FIELD, "#2c3459", theme.LINE,
    theme.TEXT, theme.MUTED, theme.TEAL, theme.GREEN, theme.YELLOW,
    theme.RED, theme.ORANGE, theme.BLUE, theme.PINK, theme.PURPLE,
)  # fmt: skip
LIGHT = Colours(
    "#dde1f0", "#f5f6fc", "#ffffff", "#e1e5f5", "#b9c1e2",
    "#12162b", "#474f78", "#00626e", "#0c6636", "#775400",
    "#b01c28", "#963f00", "#1650b8", "#a3176a", "#6135c4",
)  # fmt: skip
TINTED = Colours(
    "#e2d3ae", "#f6ecd2", "#fcf5e1", "#eadcb9", "#cdb987",
    "#2a2216", "#54472f", "#005a66", "#0b5e31", "#6b4a00",
    "#a31824", "#8a3900", "#1449a8", "#961460", "#592fb6",
)  # fmt: skip
THEMES = {"dark": DARK, "light": LIGHT, "tinted": TINTED}
SIZES = (80, 90, 100, 115, 130, 150, 175, 200)  # of text, in per cent
SANS = ("Segoe UI", "Helvetica Neue", "Liberation Sans")
MONO = ("Consolas", "Menlo", "DejaVu Sans Mono")
# Each font's size in pixels, the part of that which always grows with the text size,
# and its style. The rest grows only as far as the screen has room for.
FONTS = {
    "small": (13, 10, ""),
    "small_bold": (13, 10, "bold"),
    "body": (15, 15, ""),
    "bold": (15, 15, "bold"),
    "italic": (15, 15, "italic"),
    "heading": (19, 17, "bold"),
    "title": (26, 19, "bold"),
    "banner": (44, 0, "bold"),
    "code": (14, 14, ""),
    "code_bold": (14, 14, "bold"),
    "code_small": (12, 11, ""),
    "aside": (15, 12, ""),
    "code_aside": (14, 11, ""),
    "code_aside_bold": (14, 11, "bold"),
    "note": (13, 0, ""),
    "note_bold": (13, 0, "bold"),
    "name": (26, 0, "bold"),
    "control": (15, 0, ""),
    "control_bold": (15, 0, "bold"),
    "caption": (19, 0, "bold"),
}
ROOM_ACROSS = 900  # pixels of screen that the controls need, before scaling
ROOM_DOWN = 600
LABEL: Any = [
    ("Button.padding", {"sticky": "nsew", "children": [("Button.label", {})]})
]


class Taste(NamedTuple):
    """What somebody has chosen for the look of the window."""

    theme: str = "dark"  # one of THEMES
    size: int = 100  # one of SIZES
    is_spaced: bool = False  # True for wider line spacing


USUAL = Taste()


class Look:
    """One for each Tk root. `fonts["body"]` is a named font, as listed in FONTS.

    Labels have a style for each font ("Heading.TLabel") and "Muted.TLabel". Buttons
    are plain, "Accent.TButton" or "Quiet.TButton". "Gap.TFrame" is the background.
    """

    def __init__(self, root: tk.Tk, taste: Taste = USUAL) -> None:
        self.root = root
        self.screen_scale = max(1, round(root.winfo_fpixels("1i") / 24) / 4)
        self.fonts = {name: font.Font(root) for name in FONTS}
        installed = font.families(root)
        self.sans = next((f for f in SANS if f in installed), theme.FAMILY)
        self.mono = next((f for f in MONO if f in installed), "Courier")
        self.style = ttk.Style(root)
        self.style.theme_use("clam")  # the one that takes colours on every system
        self.faces: dict[str, tk.PhotoImage] = {}
        self.followers: list[tuple[tk.Misc, Callable[[], object]]] = []
        self.change(taste)

    def px(self, pixels: float) -> int:
        """Return a length, grown to suit the screen and the text size."""
        return round(pixels * self.scale)

    def control_px(self, pixels: float) -> int:
        """Return a control's length, which stops growing once the screen is full."""
        return round(pixels * self.control_scale)

    @property
    def is_tight(self) -> bool:
        """Whether the text is larger than the screen has room for."""
        return self.scale > self.control_scale

    def follow(self, widget: tk.Misc, restyle: Callable[[], object]) -> None:
        """Call `restyle` now, and after every change while `widget` exists."""
        self.followers = [(w, then) for w, then in self.followers if w.winfo_exists()]
        self.followers.append((widget, restyle))
        restyle()

    def change(self, taste: Taste) -> None:
        self.taste = taste
        self.colours = colours = THEMES[taste.theme]
        self.scale = self.screen_scale * taste.size / 100
        self.leading = self.px(8) if taste.is_spaced else 0  # extra, between lines
        room = min(
            self.root.winfo_screenwidth() / ROOM_ACROSS,
            self.root.winfo_screenheight() / ROOM_DOWN,
        )
        self.control_scale = min(self.scale, max(1, room))
        for name, (pixels, growing, style) in FONTS.items():
            self.fonts[name].configure(
                family=self.mono if name.startswith("code") else self.sans,
                size=-max(self.control_px(pixels), self.px(growing)),
                weight="bold" if style == "bold" else "normal",
                slant="italic" if style == "italic" else "roman",
            )
        self.style_widgets()
        self.style_buttons()
        card = self.face("card", colours.panel, colours.panel, colours.background, 16)
        self.lay_out("Card.TFrame", 16, card)
        for widget, restyle in list(self.followers):
            if widget.winfo_exists():
                restyle()

    def style_text(self, text: tk.Text, ground: str, font_name: str = "body") -> None:
        """Give a Text the theme's colours and line spacing, and no border."""
        text.configure(
            background=ground,
            foreground=self.colours.text,
            insertbackground=self.colours.accent,
            selectbackground=self.colours.line,
            selectforeground=self.colours.text,
            inactiveselectbackground=self.colours.line,
            font=self.fonts[font_name],
            spacing2=self.leading,
            spacing3=self.leading,
            borderwidth=0,
            highlightthickness=0,
        )

    def style_widgets(self) -> None:
        c = self.colours
        style = self.style
        px = self.control_px
        self.root.configure(background=c.background)
        style.configure(
            ".", background=c.panel, foreground=c.text, font=self.fonts["body"],
            bordercolor=c.line, lightcolor=c.panel, darkcolor=c.panel,
            troughcolor=c.field, fieldbackground=c.field, focuscolor=c.text,
            selectbackground=c.line, selectforeground=c.text, insertcolor=c.accent,
        )  # fmt: skip
        style.map(".", background=[], foreground=[("disabled", c.muted)])
        for name, each in self.fonts.items():
            style.configure(f"{name.capitalize()}.TLabel", font=each)
        style.configure("Muted.TLabel", font=self.fonts["small"], foreground=c.muted)
        style.configure("Gap.TFrame", background=c.background)
        style.configure("Gap.Banner.TLabel", background=c.background)
        style.configure("Gap.TLabel", background=c.background, foreground=c.muted)
        style.configure(
            "Fold.TLabel", background=c.field, foreground=c.faint,
            font=self.fonts["note"], padding=(px(16), px(6)),
        )  # fmt: skip
        style.configure("Problem.TLabel", foreground=c.red)
        style.configure("TPanedwindow", background=c.background)
        style.configure("Sash", sashthickness=px(6), gripcount=0, gripsize=0)
        style.configure("TEntry", padding=px(6), lightcolor=c.field, insertwidth=px(2))
        ring = [("focus", c.accent)]
        style.map("TEntry", bordercolor=ring, lightcolor=ring)
        style.configure(
            "Treeview", background=c.field, rowheight=px(28), font=self.fonts["control"]
        )
        style.map(
            "Treeview",
            background=[("selected", c.line)],
            foreground=[("selected", c.text)],
            bordercolor=ring,
        )
        thumb = [("Vertical.Scrollbar.thumb", {"sticky": "nsew"})]
        trough: Any = {"sticky": "ns", "children": thumb}
        style.layout("Vertical.TScrollbar", [("Vertical.Scrollbar.trough", trough)])
        for prefix, ground in (("", c.panel), ("Field.", c.field)):
            name = f"{prefix}Vertical.TScrollbar"
            style.configure(
                name, troughcolor=ground, bordercolor=ground,
                arrowsize=px(11), gripcount=0, gripsize=0,
            )  # fmt: skip
            thumbs = [("disabled", ground), ("active", c.muted), ("", c.line)]
            style.map(name, background=thumbs, lightcolor=thumbs, darkcolor=thumbs)
        style.configure("Treeview.Heading", font=self.fonts["note_bold"], relief="flat")
        for name in ("TScale", "TProgressbar"):
            style.configure(
                name, background=c.accent, lightcolor=c.accent, darkcolor=c.accent,
                gripcount=0, gripsize=0,
            )  # fmt: skip
        style.map("TScale", bordercolor=[("focus", c.text)])

    def style_buttons(self) -> None:
        c = self.colours
        style = self.style
        px = self.control_px
        for name, fill, ink in (
            ("TButton", c.line if c is DARK else c.raised, c.text),
            ("Accent.TButton", c.accent, c.field),
            ("Quiet.TButton", c.panel, c.text),
        ):
            hover = theme.mix(fill, c.text, 0.15)
            looks = {
                "disabled": (c.panel, c.raised),
                "focus": (hover, c.text),
                "selected": (c.raised, c.accent),
                "active": (hover, hover),
            }
            faces = [(s, self.face(name + s, *pair)) for s, pair in looks.items()]
            self.lay_out(name, 8, self.face(name, fill, fill), *faces, children=LABEL)
            style.configure(
                name, foreground=ink, font=self.fonts["control_bold"], width=0,
                padding=(px(12), px(7)), anchor="center",
            )  # fmt: skip
            style.map(name, background=[], foreground=[("disabled", c.muted)])
        style.configure(
            "Quiet.TButton", font=self.fonts["control"], padding=(px(8), px(5))
        )
        style.configure("Link.Quiet.TButton", foreground=c.accent)
        style.configure("Title.Quiet.TButton", font=self.fonts["caption"])

    def lay_out(self, name: str, corner: int, *faces: Any, **inside: Any) -> None:
        """Make a style that is drawn as a face. Any after the first is for a state."""
        element = f"{name}.face"
        if element not in self.style.element_names():  # a face changes in place
            self.style.element_create(
                element, "image", *faces, sticky="nsew",
                border=round(corner * self.screen_scale), padding=0, width=0, height=0,
            )  # fmt: skip
            options: Any = {"sticky": "nsew"} | inside
            self.style.layout(name, [(element, options)])

    def face(
        self, name: str, fill: str, edge: str, ground: str = "", corner: int = 8
    ) -> tk.PhotoImage:
        """Return the picture of a rounded box, which ttk stretches."""
        radius = round(corner * self.screen_scale)
        rim = 2 * self.screen_scale
        ground = ground or self.colours.panel

        def shade(x: int, y: int) -> bytes:
            """Return the colour of a pixel, so far across and up from the corner."""
            depth = radius - math.hypot(x, y)
            colour = theme.mix(edge, fill, min(1, max(0, depth - rim + 1)))
            colour = theme.mix(ground, colour, min(1, max(0, depth + 1)))
            return bytes.fromhex(colour[1:])

        rows = []
        for y in range(radius + 1):
            right = [shade(x, y) for x in range(1, radius + 1)]
            rows.append(b"".join(right[::-1]) + shade(0, y) * 64 + b"".join(right))
        middle, *bottom = rows
        rows = bottom[::-1] + [middle] * 24 + bottom
        header = f"P6 {2 * radius + 64} {len(rows)} 255 ".encode()
        if name not in self.faces:
            self.faces[name] = tk.PhotoImage(master=self.root)
        self.faces[name].configure(data=header + b"".join(rows), format="ppm")
        return self.faces[name]
