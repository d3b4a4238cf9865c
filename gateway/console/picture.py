"""The types and links of a review, placed for drawing: a diagram if they are few, else a chart."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from gateway.console.diff import Diff
from gateway.console.layers import columns_of
from gateway.console.wording import visible
from policy.wording import counted

_MOST_TYPES, _MOST_LINKS, _MOST_COLUMNS = 16, 24, 11
_CHARACTER = 7.3
"""The width of one in the picture's fixed-pitch type, which is how labels fit without being measured."""
_MARGIN, _GAP, _BOX_HEIGHT, _LINE, _LOOP = 14, 22, 50, 18, 26
_CELL_WIDTH, _CELL_HEIGHT, _CELL_GAP, _CELLS = 122, 26, 8, 8
_SIGNS = {"added": "+ ", "changed": "~ ", "": ""}


@dataclass
class Box:
    name: str
    number: int
    mapping: int | None = None
    """The first mapping that stores it. With none, links only point to it."""
    mark: str = ""
    fields: set[str] = field(default_factory=set)
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = _BOX_HEIGHT
    label: str = ""

    @property
    def note(self) -> str:
        return "not read here" if self.mapping is None else counted(len(self.fields), "field")


@dataclass
class Arrow:
    start: Box
    relation: str
    end: Box
    mark: str
    path: str = ""
    x: float = 0
    y: float = 0

    @property
    def label(self) -> str:
        return _cut(_SIGNS[self.mark] + self.relation, 22)


@dataclass
class Picture:
    boxes: list[Box]
    arrows: list[Arrow]
    width: float = 0
    height: float = 0
    is_chart: bool = False

    def told(self, box: Box) -> str:
        links = "; ".join(self._links[box.number])
        return f"{box.name}{f' ({box.mark})' if box.mark else ''}: {box.note}. {links or 'No links'}."

    @cached_property
    def _links(self) -> dict[int, list[str]]:
        links: dict[int, list[str]] = {box.number: [] for box in self.boxes}
        for arrow in self.arrows:
            for number in {arrow.start.number, arrow.end.number}:
                links[number].append(f"{arrow.start.name} —{arrow.relation}→ {arrow.end.name}")
        return links


def picture_of(diff: Diff) -> Picture:
    picture = _gathered(diff)
    between = [arrow for arrow in picture.arrows if arrow.start is not arrow.end]
    if picture.boxes and len(picture.boxes) <= _MOST_TYPES and len(picture.arrows) <= _MOST_LINKS:
        columns, routes = columns_of(len(picture.boxes), [(each.start.number, each.end.number) for each in between])
        if len(columns) <= _MOST_COLUMNS:
            return _diagram(picture, between, columns, routes)
    return _chart(picture, between)


def _gathered(diff: Diff) -> Picture:
    boxes: dict[str, Box] = {}
    arrows: dict[tuple[str, str, str], Arrow] = {}

    def box(name: str) -> Box:
        return boxes.setdefault(name, Box(name, len(boxes)))

    for number, mapping in enumerate(diff.review.mappings):
        if mapping.type != "(links only)":
            own, mark = box(mapping.type), diff.of_mapping(mapping)
            own.fields |= {each.name for each in mapping.fields if each.treatment != "drop"}
            if own.mapping is None:
                own.mapping, own.mark = number, mark
            elif mark != own.mark:
                own.mark = "changed"
        for link, _, mark in diff.links(mapping):
            for start in link.source_type.split(" | "):
                for end in link.target_type.split(" | "):
                    if mark or (start, link.relation, end) not in arrows:
                        arrows[start, link.relation, end] = Arrow(box(start), link.relation, box(end), mark)
    return Picture(list(boxes.values()), list(arrows.values()))


def _diagram(picture: Picture, between: list[Arrow], columns: list[list[int]], routes: list[list[int]]) -> Picture:
    """Left to right. A link passes through a spot in each column between its ends, and the first holds its label."""
    spots = dict(enumerate(picture.boxes))
    loops = {box.number: [it for it in picture.arrows if it.start is it.end is box] for box in picture.boxes}
    for box in picture.boxes:
        box.label = _cut(_SIGNS[box.mark] + box.name, 22)
        longest = max(len(text) for text in (box.label, box.note, *(loop.label for loop in loops[box.number])))
        box.width = max(longest, 11) * _CHARACTER + 28
    for arrow, route in zip(between, routes, strict=True):
        spots |= {number: Box("", number, height=_LINE) for number in route[1:-1]}
        spots[route[1]].width = len(arrow.label) * _CHARACTER

    def above(number: int) -> float:
        return _LOOP + _LINE * len(loops[number]) if loops.get(number) else 0

    # The room for loops above a column's first box is left out, so that the boxes of a chain stay level.
    heights = [sum(spots[at].height + above(at) + _GAP for at in each) - above(each[0]) - _GAP for each in columns]
    middle = _MARGIN + max(height / 2 + above(each[0]) for each, height in zip(columns, heights, strict=True))
    x: float = _MARGIN
    for column, height in zip(columns, heights, strict=True):
        width, y = max(spots[at].width for at in column), middle - height / 2 - above(column[0])
        for at in column:
            spots[at].x, spots[at].y, spots[at].width = x, y + above(at), width
            y += above(at) + spots[at].height + _GAP
        x += width + 34
    _draw_routes(between, [[spots[at] for at in route] for route in routes])
    for box in picture.boxes:
        _draw_loops(box, loops[box.number])
    return replace(picture, width=x - 34 + _MARGIN, height=middle + max(heights) / 2 + _MARGIN)


def _draw_routes(arrows: list[Arrow], routes: list[list[Box]]) -> None:
    def port(box: Box, beside: Box) -> float:
        """The links on one side of a box meet it apart, in the order of where they lead."""
        ends = (pair for route in routes for pair in ((route[0], route[1]), (route[-1], route[-2])))
        side = sorted(other.y for own, other in ends if own is box and other.x == beside.x)
        return box.y + box.height * (side.index(beside.y) + 1) / (len(side) + 1)

    for arrow, (start, *spots, end) in zip(arrows, routes, strict=True):
        step = 1 if start.x < end.x else -1
        points = [(_sides(start)[::step][1], port(start, spots[0]))]
        points += [(x, spot.y + _LINE / 2) for spot in spots for x in _sides(spot)[::step]]
        points.append((_sides(end)[::step][0] - 8 * step, port(end, spots[-1])))
        arrow.path = " ".join(_curve(points))
        arrow.x, arrow.y = sum(_sides(spots[0])) / 2, spots[0].y + 2


def _draw_loops(box: Box, loops: list[Arrow]) -> None:
    x = box.x + box.width / 2
    for line, loop in enumerate(loops):
        loop.path = f"M{x - 18:.0f} {box.y:.0f} c-4 -30 40 -30 36 -8"
        loop.x, loop.y = x, box.y - _LOOP - 2 - line * _LINE


def _sides(box: Box) -> tuple[float, float]:
    return box.x, box.x + box.width


def _curve(points: list[tuple[float, float]]) -> Iterator[str]:
    yield "M{:.0f} {:.0f}".format(*points[0])
    for (x0, y0), (x, y) in pairwise(points):
        yield f"C{(x0 + x) / 2:.0f} {y0:.0f} {(x0 + x) / 2:.0f} {y:.0f} {x:.0f} {y:.0f}"


def _chart(picture: Picture, between: list[Arrow]) -> Picture:
    """In alphabetical order, so that a type can be found. Its links show when it is pointed at or has the focus."""
    boxes = sorted(picture.boxes, key=lambda box: box.name.casefold())
    for place, box in enumerate(boxes):
        row, column = divmod(place, _CELLS)
        box.x, box.y = _CELL_GAP + column * (_CELL_WIDTH + _CELL_GAP), _CELL_GAP + row * (_CELL_HEIGHT + _CELL_GAP)
        box.width, box.height, box.label = _CELL_WIDTH, _CELL_HEIGHT, _cut(_SIGNS[box.mark] + box.name, 17)
    for arrow in between:
        ends = [(box.x + _CELL_WIDTH / 2, box.y + _CELL_HEIGHT / 2) for box in (arrow.start, arrow.end)]
        arrow.path = " ".join(_curve(ends))
    width = max((box.x + box.width for box in boxes), default=0) + _CELL_GAP
    height = max((box.y + box.height for box in boxes), default=0) + _CELL_GAP
    return Picture(boxes, picture.arrows, width, height, is_chart=True)


def _cut(text: str, length: int) -> str:
    """In the middle, since names in one schema often start alike."""
    text = visible(text)
    return text if len(text) <= length else f"{text[: length - 7]}…{text[-6:]}"
