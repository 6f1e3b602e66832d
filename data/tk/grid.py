"""The sizes of a grid's columns (axis 0) and rows (axis 1)."""
from itertools import accumulate
from typing import Any

from .widgets import Widget

STARTS, SPANS = ("column", "row"), ("columnspan", "rowspan")
PADS, INNER_PADS = ("padx", "pady"), ("ipadx", "ipady")
PLAIN_SLOT: dict[str, Any] = {"minsize": 0, "pad": 0, "uniform": "", "weight": 0}


def room_for(widget: Widget, axis: int) -> int:
    """With its pads."""
    return int(widget.wanted[axis] + sum(widget.placing[PADS[axis]]) + 2 * widget.placing[INNER_PADS[axis]])


def slots_of(master: Widget, axis: int) -> list[dict[str, Any]]:
    ends = [widget.placing[STARTS[axis]] + widget.placing[SPANS[axis]]
            for widget in master.managed if widget.manager == "grid"]
    ends += [rank + 1 for rank, slot in master.slots[axis].items() if slot != PLAIN_SLOT]
    return [master.slots[axis].get(rank, PLAIN_SLOT) for rank in range(max(ends, default=0))]


def shared(extra: int, weights: list[int]) -> list[int]:
    """`extra` in whole parts that follow the weights."""
    total = sum(weights)
    reached = [0, *(int(extra * weight / total) for weight in accumulate(weights))]
    return [after - before for before, after in zip(reached, reached[1:])]


def natural_sizes(master: Widget, axis: int) -> list[int]:
    slots = slots_of(master, axis)
    sizes: list[int] = [slot["minsize"] for slot in slots]
    spanning = []
    for widget in master.managed:
        if widget.manager == "grid":
            start, span = widget.placing[STARTS[axis]], widget.placing[SPANS[axis]]
            if span == 1:
                sizes[start] = max(sizes[start], room_for(widget, axis) + slots[start]["pad"])
            else:
                spanning.append((start, start + span, room_for(widget, axis)))
    for group in {slot["uniform"] for slot in slots} - {""}:
        weights = {rank: slot["weight"] or 1 for rank, slot in enumerate(slots) if slot["uniform"] == group}
        unit = max(-(-sizes[rank] // weight) for rank, weight in weights.items())
        for rank, weight in weights.items():
            sizes[rank] = unit * weight
    return widened(sizes, [slot["weight"] for slot in slots], spanning) if spanning else sizes


def widened(sizes: list[int], weights: list[int], spanning: list[tuple[int, int, int]]) -> list[int]:
    """Makes room for the widgets that span several slots.

    Each edge between two slots has an earliest and a latest place. Between two edges that have no
    choice, the spare room is shared out as evenly as the others allow.
    """
    count = len(sizes)
    earliest = [0] * (count + 1)
    for edge in range(1, count + 1):
        earliest[edge] = max([earliest[edge - 1] + sizes[edge - 1],
                              *(earliest[start] + room for start, end, room in spanning if end == edge)])
    latest = [earliest[-1]] * (count + 1)
    for edge in reversed(range(count)):
        latest[edge] = min([latest[edge + 1] - sizes[edge],
                            *(latest[end] - room for start, end, room in spanning if start == edge)])
    while loose := [edge for edge in range(1, count) if earliest[edge] < latest[edge]]:
        first = loose[0] - 1
        last = next(edge for edge in range(first + 1, count + 1) if edge not in loose)
        parts = weights[first:last] if any(weights[first:last]) else [1] * (last - first)
        for extra in range(latest[last] - earliest[first] - sum(sizes[first:last]), 0, -1):
            grown = [size + part for size, part in zip(sizes[first:last], shared(extra, parts))]
            edges = [earliest[first]]
            for edge, size in enumerate(grown, first + 1):
                edges.append(max(earliest[edge], edges[-1] + size))
            if all(place <= most for place, most in zip(edges, latest[first:])):
                sizes[first:last], earliest[first:last + 1] = grown, edges
                for edge in range(last - 1, first, -1):
                    latest[edge] = min(latest[edge], latest[edge + 1] - sizes[edge])
                break
        else:
            latest[first + 1] = earliest[first + 1]
    return [after - before for before, after in zip(earliest, earliest[1:])]


def fitted_sizes(master: Widget, axis: int, room: int) -> list[int]:
    """Only slots that have a weight grow or shrink, and none below its `minsize`."""
    slots, sizes = slots_of(master, axis), natural_sizes(master, axis)
    while extra := room - sum(sizes):
        weights = [slot["weight"] if extra > 0 or size > slot["minsize"] else 0 for slot, size in zip(slots, sizes)]
        if not any(weights):
            break
        if extra < 0:
            extra = max(extra, *(int(sum(weights) * (slot["minsize"] - size) / weight)
                                 for slot, size, weight in zip(slots, sizes, weights) if weight))
        sizes = [size + part for size, part in zip(sizes, shared(extra, weights))]
    return sizes
