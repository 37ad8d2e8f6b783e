"""The model card: a README in the form that the Hugging Face Hub shows."""

from kathdesk.parser.description import Record
from kathdesk.treebank.scores import SCORE_NAMES

_KINDS = {
    "gold": "Labelled sentences",
    "silver": "Sentences labelled by a parser",
    "related": "Treebanks with other conventions",
    "dev": "Dev part (chooses the checkpoint and calibrates; not learnt from)",
}


def model_card(name: str, record: Record) -> str:
    lines = [
        "---\nlanguage: [el]\npipeline_tag: token-classification",
        "tags: [dependency-parsing, universal-dependencies, katharevousa, kathdesk]\n---\n",
        f"# {name}\n",
        f"A tagger and dependency parser, trained with kathdesk on {record.date} from `{record.start}`.",
        "Use it with `kathdesk parse INPUT --model FOLDER`, or choose its folder in the Parser menu.\n",
        "| Data | Sentences | Words |\n|---|---|---|",
        *(f"| {_KINDS[kind]} | {size[0]:,} | {size[1]:,} |" for kind, size in record.data.items()),
    ]
    if record.dev_scores:
        figures = ", ".join(f"{label} {record.dev_scores[key]:.3f}" for key, label in SCORE_NAMES.items())
        lines.append(f"\nOn the dev part, with gold words and punctuation counted: {figures}.")
    settings = ", ".join(f"{key} {value}" for key, value in record.settings.items() if value)
    lines.append(f"\nSettings: {settings}. Training took {record.seconds / 60:.1f} minutes.")
    if record.command:
        lines.append(f"\n```\n{record.command}\n```")
    lines += [
        "\n## Licence and limits\n",
        "The licences of the training data and of the starting model apply: state them before publishing.",
        "The dev part chose the checkpoint, so its scores are a little hopeful. Expect less on other text.",
    ]
    return "\n".join(lines) + "\n"
