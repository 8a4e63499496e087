# This finds a way, but not always the shortest.
import sys

sys.setrecursionlimit(10_000)
height, width = map(int, input().split())
rows = [list(input()) for _ in range(height)]
STEPS = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}


def find(row, col):
    if rows[row][col] == "G":
        return True
    rows[row][col] = "#"
    for move, (down, across) in STEPS.items():
        r, c = row + down, col + across
        is_inside = 0 <= r < height and 0 <= c < width
        if is_inside and rows[r][c] != "#":
            print(move)
            if find(r, c):
                return True
            print("back")
    return False


top = ["S" in row for row in rows].index(True)
if not find(top, rows[top].index("S")):
    print("none")
