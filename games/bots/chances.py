"""The chance of a mine in each cell, by counting every layout that fits the clues."""

from collections import defaultdict
from fractions import Fraction
from math import perm

from bots.minesweeper import Clue
from bots.solver import Solver
from rules.minesweeper import Cell

EFFORT = 60_000  # how many states a count may visit before it gives up
# Part of a layout: its mines so far, and what each clue that it has begun still needs.
State = tuple[int, tuple[int, ...]]
Chances = dict[Cell, Fraction]


def regions(solver: Solver) -> list[list[Cell]]:
    """Return the cells that clues tie together, each region in flood fill order."""
    found, seen = [], set()
    for start in sorted(solver.clues_at):
        if start not in seen:
            seen.add(start)
            region = [start]
            for cell in region:  # it grows as the loop goes
                for clue in solver.clues_at[cell]:
                    region += sorted(clue.unknown - seen)
                    seen |= clue.unknown
            found.append(region)
    return found


def count(solver: Solver, cells: list[Cell], unknown: int, effort: int) -> Chances:
    """Return the chances that the clues on `cells` give, or none if it takes too long.

    Layouts grow a cell at a time. Those in the same state have the same future,
    so they are counted together.
    """
    ways: dict[State, int] = {(0, ()): 1}
    begun: dict[Cell, int] = {}  # each begun clue's number, and its cells to come
    history = []
    for cell in cells:
        effort -= len(ways) * (1 + len(begun) // 4)
        if effort < 0:
            return {}
        here = {clue.number: clue for clue in solver.clues_at[cell]}
        new = [clue for number, clue in here.items() if number not in begun]
        begun |= {clue.number: len(clue.unknown) for clue in new}
        begun |= {number: begun[number] - 1 for number in here}
        links = []
        grown: dict[State, int] = defaultdict(int)
        for state, layouts in ways.items():
            needs = state[1] + tuple(clue.needed for clue in new)
            for mine in (0, 1):
                rest = []
                for (number, room), needed in zip(begun.items(), needs):
                    needed -= mine and number in here
                    if not 0 <= needed <= room:
                        break
                    if room > 0:
                        rest.append(needed)
                else:
                    after = (state[0] + mine, tuple(rest))
                    grown[after] += layouts
                    links.append((state, layouts * mine, after))
        history.append(links)
        ways, begun = grown, {number: room for number, room in begun.items() if room}

    # A layout counts for as much as the ways to deal its mines and its safe cells.
    mines = solver.game.mine_count - len(solver.mines)
    endings = {
        state: perm(mines, state[0]) * perm(unknown - mines, len(cells) - state[0])
        for state in ways
    }
    total = sum(ways[state] * endings[state] for state in ways)
    chances = {}
    for cell, links in zip(reversed(cells), reversed(history)):
        earlier: dict[State, int] = defaultdict(int)
        with_mine = 0
        for state, layouts, after in links:
            earlier[state] += endings[after]
            with_mine += layouts * endings[after]
        chances[cell], endings = Fraction(with_mine, total), earlier
    return chances


def rough_chance(clues: list[Clue]) -> Fraction:
    """Return the worst chance that any one of the clues gives."""
    return max(Fraction(clue.needed, len(clue.unknown)) for clue in clues)


def mine_chances(solver: Solver, unknown: set[Cell]) -> tuple[Chances, bool]:
    """Return the chance for each unknown cell, and True if they are all exact."""
    parts = regions(solver)
    frontier = [cell for part in parts for cell in part]
    chances = count(solver, frontier, len(unknown), EFFORT)
    exact = len(chances) == len(frontier)
    if not exact:  # take each region as if it were the only one
        for part in parts:
            share = EFFORT * len(part) // len(frontier)
            chances |= count(solver, part, len(unknown), share) or {
                cell: rough_chance(solver.clues_at[cell]) for cell in part
            }
    if others := unknown.difference(frontier):
        mines = Fraction(solver.game.mine_count - len(solver.mines))
        share_each = (mines - sum(chances.values())) / len(others)
        chances |= dict.fromkeys(others, share_each if exact else mines / len(unknown))
    return chances, exact
