import pytest


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("game #1.txt", "game #1.txt"),
        ("game #1.txt # the first", "game #1.txt"),
        ("#1.txt anyway", "#1.txt"),
        ("in C#", "in C#"),
        ("game #", "game"),
        ('"game # 1.txt"', "game # 1.txt"),
    ],
)
def test_in_a_files_name_only_a_hash_and_a_space_start_a_comment(whist, tmp_path, typed, name):
    whist("referee", lines=[f"export {typed}"])
    assert [path.name for path in tmp_path.iterdir()] == [name]
