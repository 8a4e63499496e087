disks = int(input())
pegs = list(input())  # pegs[0] is the peg of the smallest disk: "A", "B" or "C".
goal = input()


def move(source, target):
    print(f"{source}-{target}")


# Write your solution here. This is only an example of a move.
move(pegs[0], goal)
