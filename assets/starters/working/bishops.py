# This finds a way, but not always the shortest.
import sys

sys.setrecursionlimit(10_000)
height, width = map(int, input().split())
board = {(r, c): sign for r in range(height) for c, sign in enumerate(input())}
seen = set()


def name(square):
    return "abcdef"[square[1]] + str(height - square[0])


def ray(square, down, across):
    return [(square[0] + down * n, square[1] + across * n) for n in range(1, 7)]


def reach(square, passable, friends, enemies):
    """Yield the squares along each diagonal, up to the first thing in the way."""
    for down, across in (-1, -1), (-1, 1), (1, -1), (1, 1):
        for other in ray(square, down, across):
            yield other
            if board.get(other, "#") not in passable or other in friends | enemies:
                break


def moves(friends, enemies):
    watched = {each for enemy in enemies for each in reach(enemy, ".BW", enemies, set())}
    for source in sorted(friends):
        for target in reach(source, ".BW*", friends, enemies):
            is_free = board.get(target, "#") in ".BW" and target not in friends | enemies
            if is_free and target not in watched:
                yield source, target


def solve(black, white):
    if (black, white) == goal:
        return True
    seen.add((black, white))
    for source, target in [*moves(black, white), *moves(white, black)]:
        step = {source, target}
        after = (black ^ step, white) if source in black else (black, white ^ step)
        if after not in seen:
            print(name(source) + "-" + name(target))
            if solve(*after):
                return True
            print("back")
    return False


blacks = frozenset(square for square in board if board[square] == "B")
whites = frozenset(square for square in board if board[square] == "W")
goal = whites, blacks
if not solve(blacks, whites):
    print("none")
