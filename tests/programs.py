"""Programs as students write them, right and wrong."""

READ_MAZE = """\
h, w = map(int, input().split())
maze = [input() for _ in range(h)]
for i in range(h):
    for j in range(w):
        if maze[i][j] == "S":
            start = (i, j)
WAYS = [("E", 0, 1), ("S", 1, 0), ("W", 0, -1), ("N", -1, 0)]
"""
QUEUE = (
    READ_MAZE
    + """\
routes = {start: ""}
todo = [start]
answer = "none"
while todo:
    i, j = todo.pop(0)
    if maze[i][j] == "G":
        answer = routes[i, j]
        break
    for name, di, dj in WAYS:
        y, x = i + di, j + dj
        if 0 <= y < h and 0 <= x < w and maze[y][x] != "#" and (y, x) not in routes:
            routes[y, x] = routes[i, j] + name
            todo.append((y, x))
print(answer)
"""
)
RECURSION = (
    READ_MAZE
    + """\
seen = set()
def go(y, x, path):
    if not (0 <= y < h and 0 <= x < w) or maze[y][x] == "#" or (y, x) in seen:
        return None
    if maze[y][x] == "G":
        return path
    seen.add((y, x))
    for name, dy, dx in WAYS:
        found = go(y + dy, x + dx, path + name)
        if found:
            return found
print(go(*start, "") or "none")
"""
)
FORGETFUL = RECURSION.replace("    seen.add((y, x))\n", "")
OFF_THE_EDGE = QUEUE.replace("0 <= y < h and 0 <= x < w", "y >= 0 and x >= 0")
WRAPPING = QUEUE.replace("0 <= y < h and 0 <= x < w", "-h <= y < h and -w <= x < w")
FROM_THE_CORNER = QUEUE.replace("start = (i, j)", "start = (0, 0)")
ONLY_EAST_AND_SOUTH = QUEUE.replace("in WAYS", "in WAYS[:2]")
SIZE_SWAPPED = QUEUE.replace("y < h and 0 <= x < w", "y < min(h, w) and 0 <= x < min(h, w)")
NEVER_NONE = QUEUE.replace('"none"', '""')
ALWAYS_NONE = "print('none')"

TOWER = """\
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(a, "->", b)
        hanoi(n - 1, c, b, a)

hanoi(int(input()), "A", "C", "B")
"""
GATHER = """\
n, pegs, goal = int(input()), list(input()), input()
def gather(n, to):
    if n and pegs[n - 1] != to:
        gather(n - 1, ({"A", "B", "C"} - {to, pegs[n - 1]}).pop())
        print(pegs[n - 1], to)
        pegs[n - 1] = to
    if n:
        gather(n - 1, to)
gather(n, goal)
"""
VIA_A = GATHER.replace("gather(n, goal)", 'set(pegs) == {"A"} or gather(n, "A")\ngather(n, goal)')

BISHOPS = """\
h, w = map(int, input().split())
rows = [input() for _ in range(h)]
def army(sign, shade):
    return frozenset((r, c) for r in range(h) for c in range(w)
                     if rows[r][c] == sign and (r + c) % 2 == shade)
def slides(r, c, taken):
    for dr, dc in (1, 1), (1, -1), (-1, 1), (-1, -1):
        y, x = r + dr, c + dc
        while 0 <= y < h and 0 <= x < w and (y, x) not in taken:
            yield y, x
            y, x = y + dr, x + dc
def name(r, c):
    return "abcdef"[c] + str(h - r)
def solve(start):
    routes = {start: []}
    todo = [start]
    while todo:
        now = todo.pop(0)
        for side in 0, 1:
            for old in sorted(now[side]):
                for new in slides(*old, now[0] | now[1]):
                    if all(abs(new[0] - r) != abs(new[1] - c) for r, c in now[1 - side]):
                        after = list(now)
                        after[side] = now[side] ^ {old, new}
                        if tuple(after) not in routes:
                            routes[tuple(after)] = routes[now] + [name(*old) + "-" + name(*new)]
                            todo.append(tuple(after))
    return routes.get(start[::-1])
dark, light = (solve((army("B", shade), army("W", shade))) for shade in (0, 1))
print("none" if None in (dark, light) else " ".join(dark + light))
"""
