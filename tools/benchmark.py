"""Measure the game against its targets, and print a Markdown table. See docs/performance.md."""

import sys
from argparse import ArgumentParser
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.measures import extremes, frames, process, searches, web

MEASURES = {
    measure.__name__: measure
    for measure in (
        frames.busiest_scenes,
        extremes.largest_levels,
        extremes.making_things,
        extremes.long_histories,
        process.start_up,
        process.cpu_at_rest,
        process.peak_memory,
        process.grading,
        process.tracing,
        searches.against_the_last_release,
        searches.against_a_star,
        searches.against_plain_search,
        searches.growth,
        web.site_size,
        web.site_start,
        web.site_class,
        web.site_frames,
        web.site_frames_slowed,
        web.site_memory,
    )
}


def main() -> bool:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(MEASURES))
    parser.add_argument("--runs", type=int, default=3, help="each row is the median of these")
    args = parser.parse_args()
    if unknown := set(args.names) - set(MEASURES):
        parser.error(f"no measure {', '.join(unknown)}; choose from {', '.join(MEASURES)}")
    print("| What | Measured | Target | Met |\n| --- | --- | --- | --- |")
    missed = False
    for name in args.names or MEASURES:
        for runs in zip(*(list(MEASURES[name]()) for _run in range(args.runs)), strict=True):
            what, measured, target, share = sorted(runs, key=lambda row: row.share)[len(runs) // 2]
            print(
                f"| {what} | {measured} | {target} | {'**no**' if share > 1 else 'yes'} |",
                flush=True,
            )
            missed |= share > 1
    return missed


if __name__ == "__main__":
    sys.exit(main())
