disks = int(input())
source = input()[0]
target = input()
spare = next(peg for peg in "ABC" if peg not in (source, target))
