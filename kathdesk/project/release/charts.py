"""The change report's charts."""

import io
from collections.abc import Sequence

from kathdesk.project.release.changes import Tally

_MOST_BARS = 20
_BAR, _MUTED = "#22599e", "#6e695f"


def corrections_chart(title: str, tallies: Sequence[Tally]) -> bytes:
    """A PNG of the labels with the most corrections. It holds no date, so equal figures give equal bytes."""
    from matplotlib.figure import Figure

    shown = tallies[:_MOST_BARS]
    figure = Figure(figsize=(7.5, 1.1 + 0.27 * len(shown)), dpi=150, layout="constrained")
    axes = figure.subplots()
    bars = axes.barh([tally.label for tally in shown], [tally.corrected for tally in shown], 0.7, color=_BAR)
    notes = [f"{t.corrected:,} of {t.words:,} ({t.corrected / t.words:.0%})" for t in shown]
    axes.bar_label(bars, notes, padding=4, color=_MUTED, fontsize=9)
    axes.set_title(title, loc="left")
    axes.set_xlim(0, 1.3 * max(1, shown[0].corrected))
    axes.set_ylim(len(shown) - 0.4, -0.6)
    axes.set_xticks([])
    axes.tick_params(length=0)
    axes.spines[["top", "right", "bottom"]].set_visible(False)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", metadata={"Software": None})
    return picture.getvalue()
