"""The lead's rulings: on one sentence, on a pattern across many, and as precedents."""

from kathdesk.project.rulings.cases import Case, keys_to_rule, open_case

__all__ = ["Case", "keys_to_rule", "open_case"]
