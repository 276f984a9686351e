"""Taking back a write that landed on a sheet which had changed under it."""

from collections import defaultdict
from collections.abc import Hashable, Mapping

from sheetsgm.workbook.google.journal import Copy, mark, marks
from sheetsgm.workbook.grid import Cell, Grid, Position, a1
from sheetsgm.workbook.xlsx.formulas import moved

Lines = dict[int, frozenset[Hashable]]


def cells_to_restore(entry: Copy, copy: Grid, live: Grid) -> dict[Position, Cell]:
    """What to write so that `live` holds what `copy` does, along with every edit made since the write.

    People may have sorted or inserted since, so each cell that we wrote is first followed to where it is now.
    """
    before = marks(copy)
    written = {(row, column): typed for row, column, typed in entry.written}
    if entry.replaced:
        written = dict.fromkeys(before, "") | written
    # A sort or an insert rewrites formulas, so a row is known by its plain values and by what we wrote.
    ours = set(written.values())
    plain = {position: typed for position, typed in before.items() if not copy[position].formula}
    left = {position: typed for position, typed in (plain | written).items() if typed}
    now = {position: typed for position, typed in marks(live).items() if typed in ours or not live[position].formula}
    rows, columns = _follow(left, now)
    free_row = max(live.size[0], copy.size[0])
    restored = {}
    for (row, column), typed in sorted(written.items()):
        if before.get((row, column), "") == typed:
            continue
        if row not in rows:  # we emptied the whole row, or it has been deleted since
            emptied = not any(r == row for r, _ in left)
            if not emptied:
                continue
            taken = row in rows.values() or any(r == row for r, _ in now)
            rows[row], free_row = (free_row, free_row + 1) if taken else (row, free_row)
        target = rows[row], columns.get(column, column)
        if mark(live[target]) == typed:  # otherwise somebody has typed over it, and their edit stands
            restored[target] = _as_typed(copy[row, column], (row, column), target, keep_style=entry.replaced)
    return restored


def _as_typed(cell: Cell, was: Position, now: Position, *, keep_style: bool) -> Cell:
    formula = cell.formula and (cell.formula if was == now else moved(cell.formula, a1(was), a1(now)))
    return Cell(None if cell.spilled or formula else cell.value, formula, style=cell.style if keep_style else None)


def _follow(left: Mapping[Position, str], now: Mapping[Position, str]) -> tuple[dict[int, int], dict[int, int]]:
    """Where each row and each column that the write left behind has gone."""
    columns = _pair(*(_lines({(column, typed) for (_, column), typed in cells.items()}) for cells in (left, now)))
    was = _lines({(row, (columns.get(column, column), typed)) for (row, column), typed in left.items()})
    return _pair(was, _lines({(row, (column, typed)) for (row, column), typed in now.items()})), columns


def _lines(items: set[tuple[int, Hashable]]) -> Lines:
    lines: dict[int, set[Hashable]] = defaultdict(set)
    for index, item in items:
        lines[index].add(item)
    return {index: frozenset(lines[index]) for index in sorted(lines)}


def _pair(old: Lines, new: Lines) -> dict[int, int]:
    """Lines that stayed put, then lines that moved whole, then the likeliest of those that were edited."""
    pairs = {index: index for index, content in old.items() if new.get(index) == content}
    spare = defaultdict(list)
    for index in sorted(new.keys() - pairs.keys()):
        spare[new[index]].append(index)
    for index in sorted(old.keys() - pairs.keys()):
        if spare[old[index]]:
            pairs[index] = spare[old[index]].pop(0)
    unpaired = {index for indexes in spare.values() for index in indexes}
    candidates = sorted(
        (-len(old[a] & new[b]) / max(len(old[a]), len(new[b])), abs(a - b), a, b)
        for a in old.keys() - pairs.keys()
        for b in unpaired
    )
    for likeness, _, a, b in candidates:
        if -likeness >= 0.5 and a not in pairs and b in unpaired:
            pairs[a] = b
            unpaired.remove(b)
    return pairs
