"""Everything that can be imported, read into a `Source`."""

from kathdesk.treebank.importers.reading import ABBREVIATIONS_SETTING, read_source, source_from_text

__all__ = ["ABBREVIATIONS_SETTING", "read_source", "source_from_text"]
