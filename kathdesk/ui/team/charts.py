"""The dashboard's charts."""

from collections.abc import Mapping
from datetime import timedelta
from itertools import accumulate, cycle
from typing import TYPE_CHECKING

from kathdesk.project.progress import PersonProgress
from kathdesk.treebank.agreement import Confusion, confusion_rows
from kathdesk.ui.chart import say_instead
from kathdesk.ui.language import figure, tr
from kathdesk.ui.theme import Colours

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_CONFUSED = 12


def draw_bars(counts: Mapping[str, int], done: str, axes: "Axes", theme: Colours) -> None:
    inks = [theme.done if name == done else theme.muted for name in counts]
    bars = axes.barh(range(len(counts)), list(counts.values()), color=inks, height=0.6)
    axes.bar_label(bars, [figure(count) for count in counts.values()], padding=4, color=theme.ink, fontsize=9)
    axes.set_yticks(range(len(counts)), list(counts))
    axes.set(xticks=[], ylim=(max(len(counts), 4) - 0.5, -0.5))
    axes.margins(x=0.12)


def draw_pace(people: Mapping[str, PersonProgress], axes: "Axes", theme: Colours) -> None:
    working = {name: person.by_day for name, person in people.items() if person.by_day}
    if not working:
        say_instead(axes, tr("Sentences confirmed in this window will show here."), theme)
        return
    days = sorted({day for by_day in working.values() for day in by_day})
    days.insert(0, days[0] - timedelta(1))
    places = [day.toordinal() for day in days]
    styles = zip(cycle((theme.accent, theme.doubt, theme.done, theme.ink)), cycle("os^Dv"))
    lines = [
        axes.plot(
            places, list(accumulate(by_day[day] for day in days)), color=ink, marker=mark, markersize=4
        )[0]
        for by_day, (ink, mark) in zip(working.values(), styles, strict=False)
    ]
    ticks = days[:: len(days) // 6 + 1]
    axes.set_xticks([day.toordinal() for day in ticks], [f"{day:%d/%m}" for day in ticks])
    axes.locator_params(axis="y", integer=True, nbins=5)
    axes.grid(axis="y", color=theme.rule)
    axes.legend(lines, [_plain(name) for name in working], frameon=False, labelcolor=theme.ink, fontsize=9)


def draw_confusion(layers: tuple[str, str], confusion: Confusion, axes: "Axes", theme: Colours) -> None:
    from matplotlib.colors import LinearSegmentedColormap

    confused = confusion_rows(confusion)
    if not confused:
        say_instead(axes, tr("No relation is confused."), theme)
        return
    down = list(dict.fromkeys(first for first, _, _ in confused))[:_MOST_CONFUSED]
    across = list(dict.fromkeys(second for _, second, _ in confused))[:_MOST_CONFUSED]
    grid = [[confusion[first, second] * (first != second) for second in across] for first in down]
    most = confused[0][2]
    shades = LinearSegmentedColormap.from_list("", [theme.panel, theme.doubt])
    axes.pcolormesh(grid, cmap=shades, vmin=0, edgecolors=theme.paper, linewidth=1)
    for y, counts in enumerate(grid):
        for x, count in enumerate(counts):
            ink = theme.paper if count > 0.6 * most else theme.ink
            axes.text(x + 0.5, y + 0.5, str(count or ""), ha="center", va="center", color=ink, fontsize=9)
    axes.set_xticks([x + 0.5 for x in range(len(across))], list(map(_plain, across)), rotation=40, ha="right")
    axes.set_yticks([y + 0.5 for y in range(len(down))], list(map(_plain, down)))
    axes.invert_yaxis()
    axes.set_ylabel(_plain(layers[0]), color=theme.muted)
    axes.set_xlabel(_plain(layers[1]), color=theme.muted)


def _plain(text: str) -> str:
    """matplotlib reads what stands between dollar signs as mathematics."""
    return text[:24].replace("$", r"\$")
