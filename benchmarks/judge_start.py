"""`cardtutor judge` from start to answer, against `python -c "import chess"`. Aim: within 3 times.

Run it with the `peers` extra installed. It reports the least CPU time of each, in one run.
"""

import os
import resource
import shlex
import subprocess
import sys
import tempfile

RUNS = 15
DISPUTES = (
    'daifugo --table "8s 8h" --play "8d joker"',
    'daifugo --rules federation --table "5s 5h" --play "9s joker" --revolution no',
    'manni --contract hearts --table As --play 3h --hand "3h 7s"',
    "manni --seat right",
)


def seconds(arguments: list[str], environment: dict[str, str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.stderr:
        raise SystemExit(done.stderr.decode())
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    commands = {"import chess": ["-c", "import chess"]}
    commands |= {f"judge {each}": ["-m", "tutor", "judge", *shlex.split(each)] for each in DISPUTES}
    with tempfile.TemporaryDirectory() as compiled:
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": compiled, "PYTHONDONTWRITEBYTECODE": ""}
        runs = [[seconds(each, environment) for each in commands.values()] for _ in range(RUNS)]
    least = list(map(min, zip(*runs, strict=True)))
    for name, time in zip(commands, least, strict=True):
        print(f"{time * 1000:5.0f} ms  {time / least[0]:4.1f} times  {name}")


if __name__ == "__main__":
    main()
