#!/usr/bin/env bash
# Builds the Windows executables on Linux, tries them, and plays to a win, all under Wine.
# Needs wine, wine64 and micromamba, besides what .ci/run installs.
#
#   tools/wine_build.sh [WORK_FOLDER]
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ -z ${IN_XVFB:-} ]]; then
  IN_XVFB=1 exec xvfb-run -a -s "-screen 0 1920x1080x24" bash tools/wine_build.sh "$@"
fi

work=$(realpath -m "${1:-build/wine}")
python=$work/python
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
mkdir -p "$work"
openbox >/dev/null 2>&1 &
manager=$!
trap 'kill $manager 2>/dev/null || true; wineserver -k || true' EXIT

if [[ ! -d $WINEPREFIX ]]; then
  micromamba create -q -y -p "$python" --platform win-64 -c conda-forge python=3.11
  wineboot -i
  wine winecfg -v win10
fi
mapfile -t dependencies < <(python3 -c '
import tomllib
print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")')
python3 -m pip install -q --platform win_amd64 --python-version 3.11 --only-binary=:all: --upgrade \
  --target "$python/Lib/site-packages" "${dependencies[@]}" pyinstaller pefile pywin32-ctypes

.venv/bin/python -m tools.licences

# Windows Python under Wine fails to start unless its streams are pipes.
WINEPATH=$(winepath -w "$python/Library/bin") \
  wine "$python/python.exe" tools/build_executable.py --release </dev/null 2>&1 | cat

rm -rf "$work/saves"
BACKTRACK_HOME=$(winepath -w "$work/saves") \
  wine dist/backtrack.exe play hanoi --screenshot "$(winepath -w "$work/won.png")" </dev/null 2>&1 | cat &
timeout 90 xdotool search --sync --onlyvisible --name "Backtrack Arcade" >/dev/null
sleep 4
declare -A x=([A]=450 [B]=960 [C]=1470)
for move in AC AB CB AC BA BC AC; do
  xdotool mousemove "${x[${move:0:1}]}" 700 sleep 0.1 mousedown 1 sleep 0.1 \
    mousemove "${x[${move:1}]}" 300 sleep 0.1 mouseup 1 sleep 0.2
done
xdotool sleep 3 key ctrl+q
wait $!
# The moves took three seconds. If the clock saw none, the window was frozen while they were made.
python3 - "$work/saves/progress.json" <<'CHECK'
import json, sys
record = json.load(open(sys.argv[1]))["records"]["hanoi"]
assert (record["stars"], record["moves"]) == (3, 7) and record["seconds"] >= 1, record
CHECK
echo "It was played to a win with the mouse; the last frame is $work/won.png"
