"""Prove an installation outside the checkout: of the wheel built from the sdist, or of ARGV[1].

python .ci/installed.py
python .ci/installed.py git+file://$PWD
"""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.error import URLError
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parent.parent


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def get(url, body=None):
    request = Request(url, body and json.dumps(body).encode(), {"Content-Type": "application/json"})
    for _ in range(100):  # Jupyter prints its address a moment before it listens.
        try:
            return build_opener(ProxyHandler({})).open(request, timeout=60).read().decode()
        except URLError as error:
            if not isinstance(error.reason, ConnectionRefusedError):
                raise
            time.sleep(0.2)
    raise AssertionError(f"nothing answers at {url}")


@contextmanager
def running(command, address, stop):
    """Start a server, and yield the match for the address that it prints."""
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        # A shell that started us in the background has told us to ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            said = ""
            while not (found := re.search(address, said)):
                line = process.stdout.readline()
                assert line, f"{command} ended, saying:\n{said}"
                said += line
            assert "WARNING" not in said, said
            yield found
        finally:
            process.send_signal(stop)
            rest, _ = process.communicate(timeout=60)
        assert "Traceback" not in rest, rest
    print(f"ok  cardtutor {command[1]}")


def listing(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def prove(home, what):
    if not what:
        run(sys.executable, "-m", "build", "--outdir", home, ROOT, stderr=subprocess.STDOUT)
        (what,) = home.glob("*.whl")
    run(sys.executable, "-m", "venv", home / "env")
    python, cardtutor = home / "env/bin/python", home / "env/bin/cardtutor"
    run(python, "-m", "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", what)

    os.chdir(home)
    os.environ |= {f"XDG_{kind}_HOME": str(home / kind) for kind in ("CACHE", "CONFIG", "DATA")}
    os.environ |= {"HOME": str(home), "PYTHONUNBUFFERED": "1"}
    os.environ["PATH"] = f"{home / 'env/bin'}:{os.defpath}"
    package = Path(run(python, "-c", "import tutor; print(tutor.__path__[0])").strip())
    assert package.is_relative_to(home) and (package / "py.typed").exists()
    run(python, "-m", "compileall", "-q", package)
    before = listing(package)

    serve = [cardtutor, "serve", "--no-browser", "--port", "0"]
    with running(serve, r"http://127\.0\.0\.1:\d+/", signal.SIGINT) as found:
        assert 'id="daifugo-higher"' in get(f"{found[0]}daifugo/rules.html")
        reply = get(f"{found[0]}engine", {"activity": "quiz", "args": {"game": "manni"}})
        assert "Question 1" in json.loads(reply)["html"]

    lab = [cardtutor, "lab", "--no-browser", "--no-book", "--port", "0"]
    with running(lab, r"(http://127\.0\.0\.1:\d+)/\S*(token=\w+)", signal.SIGTERM) as found:
        listed = json.loads(get(f"{found[1]}/api/contents?{found[2]}"))["content"]
        shipped = {path.name for path in (package / "notebooks").glob("*.ipynb")}
        assert shipped and shipped <= {each["name"] for each in listed}

    assert "Question 1" in run(cardtutor, "quiz", "daifugo", "--seed", "1", input="q\n")
    print("ok  cardtutor quiz")
    assert listing(package) == before, "something was written into the installed package"
    print("ok  nothing was written into the installed package")


signal.alarm(600)
with tempfile.TemporaryDirectory() as scratch:
    prove(Path(scratch).resolve(), "".join(sys.argv[1:]))
