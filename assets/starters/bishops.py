height, width = map(int, input().split())
rows = [input() for _ in range(height)]  # rows[row][column] is "B", "W" or ".".

# A step along each diagonal changes the row and the column by so much.
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def name(row, column):
    """Return a square's name, such as "b1"."""
    return "abcdef"[column] + str(height - row)


def solve():
    """Return a list of moves such as "b1-c2", or None if the armies cannot be swapped."""
    moves = None  # Write your search here.
    return moves


print("\n".join(solve() or ["none"]))
