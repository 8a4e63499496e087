import pytest

from tools.monkey import Monkey


@pytest.mark.thorough
def test_a_short_run(home):
    monkey = Monkey(home, seed=8)
    monkey.run(6000)
    assert {
        "PlayScene",
        "WatchScene",
        "ForgeScene",
        "TideScene",
        "RunScene",
        "EditorScene",
        "WinDialog",
    } <= set(monkey.seen)
    assert monkey.ledger.audited > 10
