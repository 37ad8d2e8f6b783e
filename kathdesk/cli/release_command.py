from argparse import ArgumentParser, Namespace
from pathlib import Path

from kathdesk.cli.output import tell, terminal_progress
from kathdesk.project.release import write_release
from kathdesk.project.store import Project


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", required=True, help="a new folder")
    parser.add_argument(
        "--include-unchecked",
        action="store_true",
        help="also release the v0.1 sentences that nobody has adjudicated, marked as unchecked",
    )


def run(arguments: Namespace) -> None:
    with Project(arguments.project) as project:
        plan = write_release(
            project,
            arguments.output,
            include_unchecked=arguments.include_unchecked,
            progress=terminal_progress("Releasing"),
        )
    sizes = " and ".join(f"{len(items):,} {part}" for part, items in plan.parts.items())
    unchecked = f", {len(plan.unchecked):,} of them unchecked" if plan.unchecked else ""
    tell(f"Released {sizes} sentences to {arguments.output}{unchecked}.")
    if plan.left_out:
        reasons = "; ".join(f"{reason}: {count:,}" for reason, count in plan.reasons)
        tell(f"Left out {len(plan.left_out):,} ({reasons}). See reports/left_out.md.")
    if plan.joins or plan.duplicates:
        across = f"joins: {len(plan.joins):,}; duplicates: {len(plan.duplicates):,}"
        tell(f"The splits touch ({across}). See reports/splits.md.")
