from game.classroom import running
from game.work import WAITING, side_by_side


def test_it_sleeps_only_while_all_the_work_waits(monkeypatch):
    def work(*shares):
        yield from shares
        return len(shares)

    naps = []
    monkeypatch.setattr(running.time, "sleep", naps.append)
    works = [work(WAITING, WAITING, WAITING), work(WAITING, 0.5, WAITING)]
    assert (running.wait_for(side_by_side(works, 2)), len(naps)) == ([3, 3], 2)
