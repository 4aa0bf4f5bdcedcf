"""Write a paragraph whose glossary words explain themselves, just under it."""

from collections.abc import Callable, Iterator
from functools import partial

from coach.page.glossary import Term, mentions
from coach.page.markdown import Span, Words
from coach.window.lesson.column import Column
from coach.window.lesson.reading import Reading


class Meanings:
    """For the paragraph in the part `name`. `show_again` writes that part afresh."""

    def __init__(
        self, reading: Reading, name: str, show_again: Callable[[str], None]
    ) -> None:
        self.reading, self.name, self.show_again = reading, name, show_again

    def pieces(self, words: Words) -> Iterator[tuple[Span, Term | None]]:
        """Yield the words in runs, each with the term that it explains, if any."""
        met = set()
        for span in words:
            done = 0
            for start, end, term in mentions(span):
                if term.name not in met and self.reading.explains(self.name, term):
                    met.add(term.name)
                    yield span._replace(text=span.text[done:start]), None
                    yield span._replace(text=span.text[start:end]), term
                    done = end
            yield span._replace(text=span.text[done:]), None

    def write(self, column: Column, words: Words, line: str) -> None:
        paper = column.paper
        underline = paper.style(underline=True, underlinefg=column.colours.muted)
        for span, term in self.pieces(words):
            if term:
                stop = paper.stop(partial(self.toggle, term), self.stop_for(term))
                column.words([span], "body", line, underline, stop)
            elif span.text:
                column.words([span], "body", line)
        column.small_space("\n", line)

    def write_meaning(self, column: Column) -> None:
        """Write what the word that they chose means, if they have chosen one."""
        if term := self.reading.looked_up.get(self.name):
            colour = column.colours.accent
            card = column.card(colour)
            line = card.line()
            card.words([Span(f"{term.name}   ")], "bold", line, colour=colour)
            card.button("Close", partial(self.toggle, term), f"{self.name}_close", line)
            card.small_space("\n", line)
            card.gap(4)
            card.paragraph(term.meaning)
            card.gap(10)

    def stop_for(self, term: Term) -> str:
        return "_".join([self.name, *term.name.split()])

    def toggle(self, term: Term) -> None:
        if self.reading.looked_up.pop(self.name, None) != term:
            self.reading.looked_up[self.name] = term
        self.show_again(self.name)
