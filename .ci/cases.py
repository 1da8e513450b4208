"""Hold `cardtutor check` to a folder of cases: all must pass, but for those in `faulty/`."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROMISE = re.compile(r"# exit (\d), line (\d+), says: (.+)")


def as_expected(case: Path) -> bool:
    done = subprocess.run(["cardtutor", "check", case], capture_output=True, encoding="utf-8")
    said = done.stdout + done.stderr
    if case.parent.name == "faulty":
        status, line, word = PROMISE.match(case.read_text("utf-8")).groups()
        blame = re.findall(rf"^{re.escape(str(case))}:{line}: (.*)", said, re.MULTILINE)
        good = done.returncode == int(status) and any(word.strip() in each for each in blame)
    else:
        good = done.returncode == 0
    print(f"ok      {case}: {said.splitlines()[-1]}" if good else f"FAILED  {case}\n{said[-3000:]}")
    return good


cases = sorted(Path(sys.argv[1]).rglob("*.round"), key=lambda case: -case.stat().st_size)
if not cases:
    sys.exit(f"There are no cases in {sys.argv[1]}")
with ThreadPoolExecutor(os.cpu_count()) as pool:
    sys.exit(not all(list(pool.map(as_expected, cases))))
