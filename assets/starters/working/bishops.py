import sys

height, width = map(int, input().split())
start = "".join(input() for _ in range(height))
goal = start.translate(str.maketrans("BW", "WB"))
names = [file + str(height - row) for row in range(height) for file in "abcdef"[:width]]


def ray(square, down, across):
    row, column = divmod(square, width)
    places = [(row + down * n, column + across * n) for n in range(1, 7)]
    return [r * width + c for r, c in places if 0 <= r < height and 0 <= c < width]


DIAGONALS = (-1, -1), (-1, 1), (1, -1), (1, 1)
rays = [[ray(square, *way) for way in DIAGONALS] for square in range(len(start))]


def is_safe(position, square, enemy):
    for squares in rays[square]:
        for other in squares:
            if position[other] == enemy:
                return False
            if position[other] != ".":
                break
    return True


def moves(position):
    found = []
    for source, bishop in enumerate(position):
        if bishop in "BW":
            lifted = position[:source] + "." + position[source + 1 :]
            enemy = "W" if bishop == "B" else "B"
            for squares in rays[source]:
                for target in squares:
                    if position[target] not in ".*":
                        break
                    if position[target] == "." and is_safe(lifted, target, enemy):
                        after = lifted[:target] + bishop + lifted[target + 1 :]
                        found.append((names[source] + "-" + names[target], after))
    return found


# ^^^ The lines above are given.
# This finds a way, but not always the shortest.
sys.setrecursionlimit(20_000)
seen = set()


def find(position):
    if position == goal:
        return True
    seen.add(position)
    for move, after in moves(position):
        if after not in seen:
            print(move)
            if find(after):
                return True
            print("back")
    return False


if not find(start):
    print("none")
