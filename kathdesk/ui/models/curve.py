"""The learning curve: the scores on the dev part after each epoch, over the falling loss."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kathdesk.parser.settings import Step, is_clearly_better
from kathdesk.ui.chart import say_instead
from kathdesk.ui.language import tr
from kathdesk.ui.theme import Colours

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_POINTS = 300


def draw_curve(steps: Sequence[Step], axes: "Axes", theme: Colours) -> None:
    if not steps:
        say_instead(axes, tr("It is drawn here while the parser learns."), theme)
        return
    losses = axes.twinx()
    losses.set_axis_off()
    some = [*steps[:: len(steps) // _MOST_POINTS + 1], steps[-1]]
    lines = losses.plot(
        [step.share_done for step in some],
        [step.loss for step in some],
        ":",
        color=theme.muted,
        label=tr("loss"),
    )
    losses.set_ylim(bottom=0)
    scored = {step.share_done: step.scores for step in steps if step.scores}
    # The legend and the ring are for the checkpoint that would be kept.
    best = max(reversed(scored), key=lambda share: scored[share].las, default=None)
    if best and not is_clearly_better(scored[best], scored[max(scored)]):
        best = max(scored)
    for key, ink, mark in (("upos", theme.done, "s"), ("uas", theme.muted, "^"), ("las", theme.accent, "o")):
        values = [getattr(scores, key) for scores in scored.values()]
        name = f"{key.upper()} {getattr(scored[best], key):.3f}" if best else key.upper()
        lines += axes.plot(list(scored), values, color=ink, marker=mark, markersize=4, label=name)
    if best:
        axes.plot(best, scored[best].las, "o", color=theme.accent, fillstyle="none", markersize=11)
    lowest = min((min(scores.las, scores.upos) for scores in scored.values()), default=0.5)
    axes.set(xlim=(0, 1.02), ylim=(max(0, lowest - 0.06), 1.005))
    axes.set_xticks([0, 0.25, 0.5, 0.75, 1], ["0%", "25%", "50%", "75%", "100%"])
    axes.grid(axis="y", color=theme.rule)
    axes.legend(
        handles=lines[::-1],
        loc="upper center",
        bbox_to_anchor=(0.46, -0.08),
        ncols=len(lines),
        frameon=False,
        labelcolor=theme.ink,
        fontsize=8,
        columnspacing=1,
        handlelength=1.4,
    )
