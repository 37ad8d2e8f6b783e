from kathdesk.project.adjudication import Standing, verdict_on
from kathdesk.project.exporting import export_layer
from kathdesk.project.mending import apply_mends, plan_mends
from kathdesk.project.records import Status
from kathdesk.project.rulings import open_case
from kathdesk.project.undo import undo
from kathdesk.treebank.checks import Mend, official_errors
from tests.project.team import project_of, save
from tests.treebank.structure.sentences import short

UNSORTED = short("μίαν/NUM/2/nummod/NumType=Card|Number=Sing ὁδ\u1f79ν/NOUN/0/root", "a")
UNSPACED = short("ὁδός/NOUN/0/root ./PUNCT/1/punct", "b").with_comment("text", "ὁδός.")


def test_the_mend_reopens_nothing_and_is_one_undo(tmp_path):
    with project_of(tmp_path / "p.kathdesk", [UNSORTED, UNSPACED, short("Ναί/INTJ/0/root", "c")]) as project:
        agreed, ruled, _ = project.sentence_keys()
        save(project, agreed, "first", word=1), save(project, agreed, "second", word=1)
        save(project, ruled, "first", word=1), save(project, ruled, "second", word=1, upos="PROPN")
        case = open_case(project, ruled)
        project.commit([case.change(case.sides["first"], Status.CONFIRMED)], "lead", "rule")
        before, verdicts = export_layer(project).conllu, [verdict_on(project, key) for key in (agreed, ruled)]

        plan = plan_mends(project)
        assert [(m.name, m.kinds) for m in plan] == [
            ("a", (Mend.UNICODE, Mend.ORDER)),
            ("b", (Mend.SPACING,)),
        ]
        assert {record.subject for record in apply_mends(project, plan, "third", "mend")} == {agreed, ruled}

        for key, earlier in zip((agreed, ruled), verdicts, strict=True):
            verdict = verdict_on(project, key)
            assert (verdict.standing, verdict.checked_by) == (Standing.ADJUDICATED, earlier.checked_by)
            assert verdict.draft.decided == earlier.draft.decided
            assert official_errors(verdict.draft.sentence) == []
        assert plan_mends(project) == []
        undo(project, "third")
        assert export_layer(project).conllu == before
        assert verdict_on(project, ruled) == verdicts[1]
