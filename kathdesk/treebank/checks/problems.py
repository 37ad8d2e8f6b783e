"""All the checks together, each fault on the word concerned."""

from collections.abc import Iterator, Sequence

from kathdesk.progress import Progress, unwatched
from kathdesk.treebank.attributes import read_attributes
from kathdesk.treebank.checks.fixes import fix_for
from kathdesk.treebank.checks.greek_warnings import agreement_clashes, double_subjects, foreign_letters
from kathdesk.treebank.checks.official import UNREADABLE, Finding, validate
from kathdesk.treebank.checks.wording import ABOUT_A_WORD, ABOUT_THE_SENTENCE
from kathdesk.treebank.problem import Problem
from kathdesk.treebank.scheme import Scheme
from kathdesk.treebank.sentence import EMPTY, Sentence, Token
from kathdesk.treebank.structure.running_text import text_spans
from kathdesk.treebank.tree import Flaw, tree_faults

# The validator stops at the first of these. `tree_faults` names every word concerned.
_SHAPE_RULES = ("invalid-head", "unknown-head", "head-self-loop", "multiple-roots", "non-tree")
# What follows a mismatch is only the validator losing its place in the text.
_TEXT_RULES = ("text-form-mismatch", "missing-spaceafter", "text-extra-chars")


def check_sentence(sentence: Sentence, scheme: Scheme | None = None) -> list[Problem]:
    """Errors first, each kind in word order."""
    return check_treebank([sentence], scheme)[0]


def check_treebank(
    sentences: Sequence[Sentence], scheme: Scheme | None = None, progress: Progress = unwatched
) -> list[list[Problem]]:
    """Each sentence's problems, with the rules that concern a whole file, such as repeated ids."""
    checked = []
    for sentence, findings in zip(sentences, validate(sentences, progress), strict=True):
        problems = _explained(sentence, [finding for finding in findings if not _is_premature(finding)])
        problems += [*agreement_clashes(sentence), *foreign_letters(sentence)]
        if all(finding.rule != "too-many-subjects" for finding in findings):
            problems += double_subjects(sentence)
        if scheme:
            faulty = {problem.word for problem in problems if problem.is_error}
            problems += [problem for problem in _outside(scheme, sentence) if problem.word not in faulty]
        checked.append(sorted(problems, key=lambda problem: (not problem.is_error, problem.word)))
    return checked


def official_errors(sentence: Sentence) -> list[Problem]:
    """Empty exactly when the official validator passes the sentence at level 3."""
    return _explained(sentence, [finding for finding in validate([sentence])[0] if finding.is_error])


def _is_premature(finding: Finding) -> bool:
    """The first feature that anyone sets would bring this warning on every article that has none yet."""
    is_bare = finding.token is not None and finding.token.feats == EMPTY
    return is_bare and finding.rule == "pron-det-without-prontype" and not finding.is_error


def _explained(sentence: Sentence, findings: list[Finding]) -> list[Problem]:
    problems = []
    if any(finding.rule in _SHAPE_RULES for finding in findings):
        faults = [Problem(word, flaw.value) for word, flaw in tree_faults(sentence)]
        problems = faults if sentence.is_labelled else [Problem(0, "The sentence has no tree yet.")]
        findings = [finding for finding in findings if not problems or finding.rule not in _SHAPE_RULES]
    if any(finding.rule == "text-form-mismatch" for finding in findings):
        problems += _text_problems(sentence, findings)
        findings = [finding for finding in findings if finding.rule not in _TEXT_RULES]
    if any(finding.rule == "unicode-normalization" for finding in findings):
        # One mend covers the sentence, so one problem does.
        unicode = [finding for finding in findings if finding.rule == "unicode-normalization"]
        first = next((finding for finding in unicode if finding.token), unicode[0])
        findings = [first, *(finding for finding in findings if finding not in unicode)]
    problems += [_problem(sentence, finding) for finding in findings]
    return list({(problem.word, problem.message): problem for problem in problems}.values())


def _text_problems(sentence: Sentence, findings: list[Finding]) -> list[Problem]:
    spans = text_spans(sentence)
    if spans is None:
        return [_problem(sentence, next(f for f in findings if f.rule == "text-form-mismatch"))]
    fix = fix_for("missing-spaceafter", sentence, None)
    return [
        Problem(
            token.span.start,
            ABOUT_A_WORD["missing-spaceafter"]
            if token.space_after
            else "The text has a space after this word, but the word says SpaceAfter=No.",
            fix=fix,
        )
        for token, span, after in zip(sentence.surface, spans, spans[1:], strict=False)
        if token.space_after != (span.stop < after.start)
    ] or [Problem(0, "The spaces in the text do not match the words.", fix=fix)]


def _problem(sentence: Sentence, finding: Finding) -> Problem:
    rule, token = finding.rule, finding.token
    if rule == UNREADABLE:
        return Problem(0, f"The validator cannot read this sentence ({finding.message[:80]}).")
    fix = fix_for(rule, sentence, token)
    if token is None and rule == "unicode-normalization":
        return Problem(0, "A comment is not in the standard Unicode form (NFC).", fix=fix)
    if token is None or rule in ABOUT_THE_SENTENCE:
        return Problem(0, ABOUT_THE_SENTENCE.get(rule, finding.message), finding.is_error, fix)
    word = int(token.id.partition(".")[0].partition("-")[0])
    message = _message(sentence, token, finding)
    return Problem(word, message if token.is_word else f"{token.id}: {message}", finding.is_error, fix)


def _message(sentence: Sentence, token: Token, finding: Finding) -> str:
    rule = "right-to-left" if finding.rule.startswith("right-to-left") else finding.rule
    if rule == "unknown-upos" and token.upos == EMPTY:
        return Flaw.NO_TAG.value
    if rule in ("invalid-deprel", "unknown-udeprel") and token.deprel == EMPTY:
        return Flaw.NO_RELATION.value
    if rule not in ABOUT_A_WORD:
        return finding.message
    number = sentence.heads[int(token.id) - 1] if token.is_word else None
    head = sentence.word(number) if number else token
    return ABOUT_A_WORD[rule].format(**token._asdict(), head_form=head.form, head_deprel=head.deprel)


def _outside(scheme: Scheme, sentence: Sentence) -> Iterator[Problem]:
    for number, word in enumerate(sentence.words, 1):
        unknown = [word.upos] * (word.upos not in scheme.upos)
        unknown += [word.deprel] * (not scheme.allows_relation(word.deprel))
        if scheme.feats_keys:
            # The validator asks for ExtPos, which is newer than kathnlp's list.
            unknown += [
                name for name in read_attributes(word.feats) if name not in (*scheme.feats_keys, "ExtPos")
            ]
        for label in unknown:
            if label != EMPTY:
                yield Problem(number, f"“{label}” is not among the project's labels.", False)
