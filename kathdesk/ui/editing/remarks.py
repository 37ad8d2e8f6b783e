"""One line under the tree, for what must be seen while the panels are shut: problems, notes, empty nodes."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from kathdesk.project.notes import Notes, notes_on
from kathdesk.treebank.structure.enhanced import has_enhanced_graph
from kathdesk.ui.annotate.page import annotate_page
from kathdesk.ui.editing.checking import apply_fix, foremost
from kathdesk.ui.editing.graph import GraphView
from kathdesk.ui.editing.panels import Panel
from kathdesk.ui.editing.wording import describe_fix
from kathdesk.ui.language import tr
from kathdesk.ui.widgets import ElidedLabel, as_caption, as_tooltip, button, holder, row, set_role
from kathdesk.ui.window import Window


class Remarks(Panel):
    # How many problems and notes the sentence has.
    counted = Signal(int, int)

    def __init__(self, window: Window, show_graph: Callable[[], object]) -> None:
        super().__init__()
        self._window, self._desk = window, window.desk
        self.problem, self.note = ElidedLabel("error"), ElidedLabel("doubt")
        self.fix = button(tr("Fix (F4)"), lambda: apply_fix(self._desk, foremost(self._desk)))
        self.graph = button("", show_graph, "quiet")
        line = row(self.problem, self.fix, self.note, self.graph, spacing=10)
        line.setContentsMargins(12, 4, 6, 0)
        self._line = holder(line)
        self._line.hide()
        self.setLayout(row(self._line))
        desk, self._page = self._desk, annotate_page(window)
        self.follow(
            desk.work_changed, desk.selection_changed, desk.problems_changed, self._page.layout_changed
        )

    def refresh(self) -> None:
        desk, work = self._desk, self._desk.work
        notes = notes_on(desk.project, work.key, work.sentence, desk.person) if work else Notes([], 0)
        note = min(reversed(notes.shown), key=lambda note: note.word != desk.selected, default=None)
        problem = foremost(desk) if work else None
        is_enhanced = work is not None and has_enhanced_graph(work.sentence)
        if work and problem:
            form = f"{work.sentence.word(problem.word).form}: " if problem.word else ""
            self.problem.setText(f"{'⚠ ' * problem.is_error}{form}{tr(problem.message)}")
            self.problem.setToolTip(as_tooltip(self.problem.text()))
            self.fix.setToolTip(as_tooltip(describe_fix(work.sentence, problem)))
            set_role(self.problem, "error" if problem.is_error else "doubt")
        if note:
            told = ": ".join(filter(None, [note.form, note.text]))
            self.note.setText(f"{'⚑' if note.is_flag else '✎'} {told} ({note.author})")
        if work and is_enhanced:
            nodes = ", ".join(token.form for token in work.sentence.tokens if token.is_empty_node)
            told = tr("Show the enhanced graph, with ⟨{nodes}⟩") if nodes else tr("Show the enhanced graph")
            if isinstance(self._page.layout_shown, GraphView):
                told = tr("This is the enhanced graph. Go back to the tree")
            self.graph.setText(as_caption(told.format(nodes=nodes[:40])))
        parts = {
            self.problem: problem,
            self.fix: problem and problem.fix,
            self.note: note,
            self.graph: is_enhanced,
        }
        for widget, is_wanted in parts.items():
            widget.setVisible(bool(is_wanted))
        self._line.setVisible(any(parts.values()))
        self.counted.emit(len(desk.problems), len(notes.shown) + notes.hidden)
