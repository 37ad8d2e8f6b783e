from tests.killing import kill_repeatedly


def test_a_killed_process_leaves_a_whole_project_with_every_saved_edit(tmp_path):
    assert kill_repeatedly(tmp_path, rounds=7, seed=1) > 0
