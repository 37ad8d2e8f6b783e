from kathdesk.project.store import Project
from kathdesk.treebank.edits import set_tag
from kathdesk.workflows.audit.findings import last_audit


def test_the_audit_is_a_queue_with_corrections_that_outlasts_the_window(drive, sample):
    sentences = list(sample[:12])
    article = sentences[4].forms.index("τήν") + 1
    sentences[4] = set_tag(sentences[4], article, "VERB")
    driver = drive(sentences)
    driver.command("Audit the labels")
    driver.wait(lambda: driver.desk.queue.title == "Audit")
    panel = driver.page.drawer.show_panel("audit")
    place = next(n for n, finding in enumerate(panel.findings) if finding.labels[::2] == ("VERB", "det"))
    assert place < 3
    driver.press(*["J"] * place)
    key = driver.desk.work.key
    assert (driver.sentence.sent_id, driver.desk.selected) == ("sample-5", article)
    assert "VERB" in panel.table.content.rows[place][3] and "parser" in panel.table.content.rows[place][3]
    driver.press("Ctrl+J")
    following = panel.findings[place + 1]
    assert (driver.desk.work.key, driver.desk.selected) == (following.key, following.word)
    assert panel.table.chosen_rows == [place + 1]
    path, person, findings = driver.desk.project.path, driver.desk.person, panel.findings
    driver.window.close()
    with Project(path) as project:
        assert project.revisions(key)[person].sentence.word(article).upos == "DET"
    assert last_audit(path, person) == findings

    driver = drive(path)
    panel = driver.page.drawer.show_panel("audit")
    driver.wait(lambda: panel.findings)
    driver.press(*["J"] * (place + 1))
    assert panel.table.chosen_rows == [place + 1]
