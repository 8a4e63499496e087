height, width = map(int, input().split())
rows = [input() for _ in range(height)]  # rows[row][column] is "#", ".", "S" or "G".

# Each step changes the row and the column by so much.
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}

for row in range(height):
    if "S" in rows[row]:
        start = (row, rows[row].index("S"))


def solve():
    """Return the steps from S to G as a string such as "EESS", or None if there is no way."""
    route = None  # Write your search here.
    return route


print(solve() or "none")
