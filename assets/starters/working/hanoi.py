# This moves a whole tower. Can you start from any position?
def hanoi(n, source, target, spare):
    if n == 1:
        print(source, "to", target)
        return
    hanoi(n - 1, source, spare, target)
    print(source, "to", target)
    hanoi(n - 1, spare, target, source)


disks = int(input())
pegs = input()  # Each disk's peg, smallest first.
goal = input()
others = [p for p in "ABC" if p not in (pegs[0], goal)]
hanoi(disks, pegs[0], goal, others[0])
