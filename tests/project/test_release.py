import hashlib
import json
import unicodedata
from dataclasses import replace

import conllu
import pytest
import udapi
import yaml
from udtools import Validator

from kathdesk.cli.main import main
from kathdesk.errors import UserError
from kathdesk.progress import Cancelled
from kathdesk.project.importing import import_sources
from kathdesk.project.records import Status
from kathdesk.project.release import INVALID, plan_release, write_release
from kathdesk.project.reshaping import join_with_next
from kathdesk.project.store import Project
from kathdesk.project.work import open_work, revision_change
from kathdesk.treebank.conllu_format import format_conllu, read_conllu
from kathdesk.treebank.importers import read_source, source_from_text
from kathdesk.treebank.source import Split
from tests.upstream_layout import write_upstream_treebank


def key_of(project, name):
    return next(entry.key for entry in project.entries() if entry.name == name)


def settle(project, name, person="first", status=Status.CONFIRMED, reason="", word=1, **fields):
    draft = open_work(project, key_of(project, name), person).draft
    draft = draft.edited(draft.sentence.with_tokens([draft.sentence.word(word)._replace(**fields)]))
    project.commit([revision_change(key_of(project, name), person, draft, status, reason)], person, "edit")


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def passes_validator(path):
    return Validator(lang="ud", level=3, output=None).validate_files([str(path)]).passed()


def empty_project(folder):
    return Project(folder / "p.kathdesk", create=True)


@pytest.fixture(scope="module")
def worked(tmp_path_factory, sample):
    folder = tmp_path_factory.mktemp("worked")
    with empty_project(folder) as project:
        import_sources(project, [read_source(write_upstream_treebank(folder / "v0.1", sample))])
        settle(project, "1977-1-1", upos="AUX", lemma="ἐρωτῶ")
        settle(project, "1977-1-2")
        settle(project, "1977-1-2", "<b>second")
        settle(project, "1977-1-4")
        settle(project, "1977-1-5", deprel="nonsense")
        settle(project, "1977-1-6", status=Status.FLAGGED, reason="a | b")
        settle(project, "1977-1-7", status=Status.EXCLUDED, reason="Demotic")
        settle(project, "1977-1-8", upos="X", status=Status.IN_PROGRESS)
        write_release(project, folder / "release")
        yield project


@pytest.fixture(scope="module")
def release(worked):
    return worked.path.parent / "release"


def report(release, name):
    return json.loads((release / name).read_bytes())


def test_only_valid_adjudicated_sentences_go_in_and_the_rest_are_listed(release):
    split = report(release, "split.json")
    assert (split["train_sent_ids"], split["test_sent_ids"]) == (["1977-1-1", "1977-1-2"], ["1977-1-4"])
    left_out = {row["sent_id"]: row for row in report(release, "reports/left_out.json")}
    assert len(left_out) == 37
    assert [left_out[f"1977-1-{n}"]["reason"] for n in (3, 5, 6, 7)] == [
        "not confirmed yet",
        INVALID,
        "flagged",
        "excluded",
    ]
    assert (left_out["1977-1-5"]["word"], left_out["1977-1-7"]["detail"]) == (1, "Demotic")


def test_it_loads_in_other_tools_and_in_kathdesk(release):
    path = release / "train.conllu"
    assert passes_validator(path)
    assert len(conllu.parse(path.read_text(encoding="utf-8"))) == 2
    document = udapi.Document()
    document.from_conllu_string(path.read_text(encoding="utf-8"))
    assert len(list(document.trees)) == 2
    again = read_source(release)
    assert (
        format_conllu(again.sentences).encode() == path.read_bytes() + (release / "test.conllu").read_bytes()
    )
    assert report(release, "train.sidecar.json")[0]["tokens"][1]["katharevousa"]["notes"] == "a | b"
    row = report(release, "test.jsonl")
    assert (row["source_row"], row["annotator"], row["tokens"][0]["xpos"]) == (1, "first", None)


def test_a_model_is_named_only_as_the_source_of_the_draft(release):
    second = read_conllu(release / "train.conllu")[1]
    assert second.comment("checked_by") == second.comment("annotator") == "<b>second, first"
    assert [line for line in second.comments if "some-model" in line] == ["# draft_source = some-model"]


def test_the_card_counts_what_is_still_the_models(release, sample):
    card = (release / "README.md").read_text(encoding="utf-8")
    words = sum(len(sample[index].words) for index in (0, 1, 3))
    assert f"| Lemmas | 1 | {words - 1} | 0 |" in card
    assert f"| &lt;b>second and first | 1 | {len(sample[1].words)} | 1.000 |" in card
    assert "Mikros" in card and "<b>" not in card
    assert yaml.safe_load(card.split("---")[1])["license"] == "cc-by-sa-4.0"


def test_the_report_scores_the_old_labels_against_the_new(release, sample):
    changes = report(release, "reports/changes.json")
    words = sum(len(sample[index].words) for index in (0, 1, 3))
    scores = changes["v0.1_accuracy"]
    assert (scores["all"]["upos"], scores["all"]["las"], scores["test"]["upos"]) == (
        round(1 - 1 / words, 4),
        1,
        1,
    )
    assert [(c["field"], c["after"]) for c in changes["by_sentence"]["1977-1-1"]] == [
        ("lemma", "ἐρωτῶ"),
        ("upos", "AUX"),
    ]
    assert changes["by_tag"][0]["instead"] == [[sample[0].word(1).upos, 1]]
    assert changes["unchanged"] == 2
    assert (release / "reports" / "changes_by_relation.png").read_bytes().startswith(b"\x89PNG")


def test_the_manifest_covers_every_file(release):
    files = contents(release)
    listed = json.loads(files.pop("snapshot_manifest.json"))["files"]
    assert {name: each["sha256"] for name, each in listed.items()} == {
        name: hashlib.sha256(content).hexdigest() for name, content in files.items()
    }


def test_the_same_project_gives_the_same_bytes_and_never_over_an_earlier_release(
    worked, release, tmp_path, capsys
):
    command = ["release", str(worked.path), "-o", str(tmp_path / "again")]
    assert (main(command), main(command)) == (0, 1)
    assert "already exists" in capsys.readouterr().err
    assert contents(tmp_path / "again") == contents(release)


def test_a_cancelled_or_empty_release_leaves_nothing(worked, tmp_path):
    def cancel(done, total):
        if done > 96:
            raise Cancelled

    (tmp_path / "out").mkdir()
    with pytest.raises(Cancelled):
        write_release(worked, tmp_path / "out" / "v0.2", progress=cancel)
    with empty_project(tmp_path) as project, pytest.raises(UserError, match="no sentence that is ready"):
        write_release(project, tmp_path / "out" / "v0.2")
    assert not list((tmp_path / "out").iterdir())


def test_unchecked_sentences_go_in_on_request_with_their_old_labels(worked, sample):
    plan = plan_release(worked, include_unchecked=True)
    assert [item.entry.name for item in plan.left_out] == ["1977-1-5", "1977-1-6", "1977-1-7"]
    half_edited = next(item.sentence for item in plan.unchecked if item.entry.name == "1977-1-8")
    assert half_edited.word(1).upos == sample[7].word(1).upos
    assert [half_edited.comment(key) for key in ("status", "checked_by", "annotator")] == [
        "unchecked",
        "nobody",
        None,
    ]


def confirmed_plan(tmp_path, *sources):
    with empty_project(tmp_path) as project:
        import_sources(project, sources, "first", confirmed=True)
        return plan_release(project)


@pytest.mark.parametrize(
    "name",
    ["cycle", "head-out-of-range", "relation-without-head", "text-mismatch", "two-roots", "unknown-labels"],
)
def test_a_mendable_sentence_stays_out(name, inputs, tmp_path):
    plan = confirmed_plan(tmp_path, read_source(inputs / "mendable" / f"{name}.conllu"))
    assert (len(plan.released), len(plan.left_out)) == (1, 1)


def test_text_is_composed_and_kept_in_step(inputs, tmp_path):
    text = (inputs / "kept" / "decomposed.conllu").read_text(encoding="utf-8").replace(";", "\u037e")
    plan = confirmed_plan(
        tmp_path, source_from_text(text.replace("Case=Nom\t", "NumType=Card|Number=Sing\t"), "d")
    )
    assert len(plan.released) == 2
    for item in plan.released:
        assert (
            item.sentence.text
            == item.sentence.spelled_text
            == unicodedata.normalize("NFC", item.sentence.text)
        )


def test_multiword_tokens_and_empty_nodes_get_a_plain_copy(inputs, sample, release, tmp_path):
    sources = [
        read_source(inputs / "kept" / "multiword-and-empty.conllu"),
        source_from_text(format_conllu(sample[:3]), "s"),
    ]
    with empty_project(tmp_path) as project:
        import_sources(
            project, [replace(source, split=Split.DEV) for source in sources], "first", confirmed=True
        )
        assert not write_release(project, tmp_path / "out").left_out
    full, plain = (tmp_path / "out" / name for name in ("train.conllu", "words_only/train.conllu"))
    assert passes_validator(full) and passes_validator(plain)
    assert [tuple(token.form for token in s.tokens) for s in read_conllu(plain)] == [
        s.forms for s in read_conllu(full)
    ]
    assert not (release / "words_only").exists()


def test_duplicates_across_splits_are_listed(sample, tmp_path):
    train = source_from_text(format_conllu(sample[:2]), "a")
    test = source_from_text(format_conllu([sample[1].with_comment("sent_id", "an id/2")]), "b")
    plan = confirmed_plan(tmp_path, replace(train, split=Split.TRAIN), replace(test, split=Split.TEST))
    assert [each.described for each in plan.duplicates] == [f"{sample[1].sent_id} (train)"]
    assert plan.parts[Split.TEST][0].sentence.sent_id == "an_id_2"


def test_a_join_across_splits_is_test_and_is_listed_but_not_scored(sample, tmp_path):
    with empty_project(tmp_path) as project:
        import_sources(project, [read_source(write_upstream_treebank(tmp_path / "v0.1", sample))])
        joined = join_with_next(project, key_of(project, "1977-1-3"), "first", "join").details["children"][0]
        settle(project, project.entry(joined).name)
        plan = write_release(project, tmp_path / "out")
    [item] = plan.parts[Split.TEST]
    assert item.sentence.comment("draft_source") == "some-model"
    [join] = report(tmp_path / "out", "reports/splits.json")["joins"]
    assert join["with"] == {"1977-1-3": "train", "1977-1-4": "test"}
    changes = report(tmp_path / "out", "reports/changes.json")
    assert (changes["split_or_joined"], changes["v0.1_accuracy"]) == ([item.entry.name], {})


def test_ids_that_differ_only_in_a_slash_stay_apart(sample, tmp_path):
    named = [each.with_comment("sent_id", name) for each, name in zip(sample, ("a/1", "a_1"), strict=False)]
    first, second = confirmed_plan(tmp_path, source_from_text(format_conllu(named), "s")).released
    assert first.sentence.sent_id.startswith("a_1-") and second.sentence.sent_id == "a_1"


def test_a_sentence_that_needs_one_left_out_stays_out_too(sample, tmp_path):
    parts = [each.with_comment("parallel_id", f"book/1/part{n}") for n, each in enumerate(sample[:2], 1)]
    parts[0] = parts[0].with_comment("text", "Another text.")
    plan = confirmed_plan(tmp_path, source_from_text(format_conllu([*parts, sample[2]]), "s"))
    assert [item.sentence.sent_id for item in plan.released] == [sample[2].sent_id]


def test_a_plan_made_from_an_earlier_one_sees_what_changed(sample, tmp_path):
    with empty_project(tmp_path) as project:
        import_sources(project, [source_from_text(format_conllu(sample[:3]), "s")], "first", confirmed=True)
        earlier = plan_release(project)
        settle(project, sample[0].sent_id, upos="NOUNY")
        plan = plan_release(project, earlier=earlier.outcomes)
        assert (len(earlier.released), len(plan.released)) == (3, 2)
        assert plan.parts == plan_release(project).parts


def test_a_corrections_file_keeps_the_origin_and_gets_credit_for_what_it_changed(tmp_path):
    words = "1\tΝόμος\tνόμος\tNOUN\t_\tCase={}\t0\troot\t_\t_\n\n"
    head = "# sent_id = 1977-1-1\n# text = Νόμος\n"
    origin = "# source_sheet = 1977\n# source_row = 1\n"
    with empty_project(tmp_path) as project:
        import_sources(project, [source_from_text(head + origin + words.format("Gen"), "v0.1")])
        corrected = source_from_text(head + words.format("Nom"), "corrections")
        import_sources(project, [corrected], "first", confirmed=True)
        plan = plan_release(project)
        sentence = plan.released[0].sentence
        assert (sentence.comment("source_sheet"), sentence.comment("source_row")) == ("1977", "1")
        assert (plan.morphology("feats"), plan.morphology("lemma")) == ({"checked": 1}, {"draft": 1})
        settle(project, "1977-1-1", upos="PROPN")
        import_sources(project, [corrected], "parser")
        assert plan_release(project).morphology("feats") == {"checked": 1}
        import_sources(project, [corrected], "a model")
        assert plan_release(project).morphology("feats") == {"draft": 1}


def test_rows_do_not_run_on_from_a_marked_document(tmp_path):
    tree = "# sent_id = {0}\n# text = {0}\n{1}1\t{0}\t_\tNOUN\t_\t_\t0\troot\t_\t_\n\n"
    text = tree.format("Νόμος", "") + tree.format("Ὅρος", "# source_sheet = 1977\n# source_row = 1\n")
    with empty_project(tmp_path) as project:
        source = replace(source_from_text(text, "letter"), split=Split.TRAIN)
        import_sources(project, [source], "first", confirmed=True)
        marks = [item.sentence.comment("newdoc id") for item in plan_release(project).released]
    assert marks == ["letter", "1977-1"]
