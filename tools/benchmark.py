"""Measure the game against its targets, and print a Markdown table. See docs/performance.md.

python tools/benchmark.py [NAME...]
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.measures import frames, process, searches

MEASURES = (
    frames.busiest_scenes,
    frames.longest_frames,
    process.start_up,
    process.cpu_at_rest,
    process.peak_memory,
    searches.against_a_star,
    searches.against_plain_search,
    searches.growth,
)


def main(names: list[str]) -> int:
    known = {measure.__name__: measure for measure in MEASURES}
    if unknown := set(names) - set(known):
        sys.exit(f"no measure {', '.join(unknown)}; choose from {', '.join(known)}")
    print("| What | Measured | Target | Met |\n| --- | --- | --- | --- |")
    missed = False
    for name in names or known:
        for what, measured, target, met in known[name]():
            print(f"| {what} | {measured} | {target} | {'yes' if met else '**no**'} |", flush=True)
            missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
