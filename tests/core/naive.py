"""A slow and plainly right solver that shares no code with the real one."""

from itertools import islice


def sees(a, b):
    return a // 9 == b // 9 or a % 9 == b % 9 or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3)


NEIGHBOURS = [[other for other in range(81) if other != cell and sees(cell, other)] for cell in range(81)]


def has_clash(cells):
    return any(digit and cells[other] == digit for cell, digit in enumerate(cells) for other in NEIGHBOURS[cell])


def completions(cells):
    options = {
        cell: set(range(1, 10)) - {cells[other] for other in NEIGHBOURS[cell]} for cell in range(81) if not cells[cell]
    }
    if not options:
        yield cells
        return
    cell = min(options, key=lambda cell: len(options[cell]))
    for digit in options[cell]:
        yield from completions([*cells[:cell], digit, *cells[cell + 1 :]])


def status(cells):
    if has_clash(cells):
        return "conflict"
    return ("unsolvable", "unique", "multiple")[len(list(islice(completions(cells), 2)))]


def completes(puzzle, solution):
    keeps_givens = all(given in (0, digit) for given, digit in zip(puzzle, solution, strict=True))
    return keeps_givens and all(solution) and not has_clash(solution)
