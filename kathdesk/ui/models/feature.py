"""The Parser menu, and the page where models are trained, compared and chosen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from kathdesk.parser.description import KATHNLP_XLMR
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.language import tr
from kathdesk.ui.models.choice import ModelChoice
from kathdesk.ui.window import Window

if TYPE_CHECKING:
    from kathdesk.ui.models.page import ModelsPage

MODELS = "models"


def install(window: Window) -> None:
    choice = ModelChoice(window)

    def build() -> "ModelsPage":
        from kathdesk.ui.models.page import ModelsPage

        return ModelsPage(window, choice)

    def on_page(run: Callable[["ModelsPage"], object]) -> Callable[[], object]:
        return lambda: run(cast("ModelsPage", window.show_page(MODELS)))

    window.add_page(MODELS, tr("Models"), build)
    rows: list[tuple[int, str, Callable[[], object]]] = [
        (1, tr("Use the built-in model"), partial(choice.use, None)),
        (1, tr("Use the published kathnlp model (a 1.2 GB download)"), partial(choice.use, KATHNLP_XLMR)),
        (1, tr("Use a model from a folder…"), on_page(lambda page: page.models.ask_for_folder())),
        (
            1,
            tr("Use a model from the Hugging Face Hub…"),
            on_page(lambda page: page.models.hub_id.setFocus()),
        ),
        (3, tr("Retrain the parser…"), on_page(lambda page: page.retraining.go.setFocus())),
        (3, tr("Compare models…"), on_page(lambda page: page.models.table.setFocus())),
        (3, tr("Save a copy of the model…"), on_page(lambda page: page.models.ask_to_save(choice.current))),
    ]
    window.add_actions(Action(title, Menu.PARSER, run, group=group) for group, title, run in rows)
    back = tr("Go back to the previous model")
    window.add_actions(
        [Action(back, Menu.PARSER, choice.go_back, enabled=lambda: choice.can_go_back, group=2)]
    )


def start_parser(window: Window) -> None:
    """Called once, after the first paint."""
    for choice in window.findChildren(ModelChoice):
        choice.start()
