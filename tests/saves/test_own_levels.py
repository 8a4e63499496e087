import pytest

from game.saves import own_levels


@pytest.mark.parametrize("name", ["a.txt", "../a.toml", "/a.toml", ""])
def test_only_a_level_file_inside_the_folder_can_be_replaced(name):
    assert (own_levels.can_replace(name), own_levels.can_replace("a/b.TOML")) == (False, True)
