"""Where each sentence stands: agreement adjudicates it, a dispute waits, and a later change reopens it."""

from kathdesk.project.adjudication.standing import NEEDS_RULING, Standing, Verdict, verdict_on, verdicts

__all__ = ["NEEDS_RULING", "Standing", "Verdict", "verdict_on", "verdicts"]
