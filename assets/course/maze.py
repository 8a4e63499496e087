height, width = map(int, input().split())
signs = {(row, column): sign for row in range(height) for column, sign in enumerate(input())}
start = next(cell for cell in signs if signs[cell] == "S")
goal = next(cell for cell in signs if signs[cell] == "G")


def exits(cell):
    row, column = cell
    around = [("E", (row, column + 1)), ("S", (row + 1, column))]
    around += [("W", (row, column - 1)), ("N", (row - 1, column))]
    return [(step, after) for step, after in around if signs.get(after, "#") != "#"]
