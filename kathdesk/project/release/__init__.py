"""The treebank release: what goes in, and writing it in the layout of the kathnlp dataset."""

from kathdesk.project.release.plan import INVALID, LeftOut, Plan, plan_release
from kathdesk.project.release.writing import write_release

__all__ = ["INVALID", "LeftOut", "Plan", "plan_release", "write_release"]
