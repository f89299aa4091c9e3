"""Installs Demesne in each way that a user might, outside the checkout, and runs the main job from each."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(CHECKOUT))

from tests.support.servers import Server  # noqa: E402


def run(*command, **options):
    subprocess.run(command, check=True, **options)


def from_a_wheel(folder, python):
    run(python, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, CHECKOUT)
    install(python, *folder.glob("*.whl"))


def from_git(_folder, python):
    install(python, f"git+{CHECKOUT.as_uri()}")


def from_the_dockerfile(folder, python):
    """Follows its COPY, pip, CMD and HEALTHCHECK steps. Making its user is left to a real engine."""
    steps = [line.split(" ", 1) for line in (CHECKOUT / "Dockerfile").read_text().splitlines() if line]
    on_path = {"PATH": f"{python.parent}{os.pathsep}{os.environ['PATH']}"}
    for verb, rest in steps:
        if verb == "COPY":
            *sources, target = shlex.split(rest)
            for source in sources:
                copy = shutil.copytree if (CHECKOUT / source).is_dir() else shutil.copy
                copy(CHECKOUT / source, folder / target)
        elif verb == "RUN" and rest.startswith("pip "):
            run(python, "-m", *shlex.split(rest), "--quiet", cwd=folder)
    last = dict(steps)
    assert json.loads(last["CMD"]) == ["demesne", "serve"], "the command that Server runs"
    with Server(folder) as server:
        check = json.loads(last["HEALTHCHECK"].partition(" CMD ")[2])
        run(*check, env=on_path | {"DEMESNE_PORT": str(server.port)})


def install(python, source):
    run(python, "-m", "pip", "install", "--quiet", "-c", CHECKOUT / "constraints.txt", source)


for route in (from_a_wheel, from_git, from_the_dockerfile):
    print(f"Installing {route.__name__.replace('_', ' ')}", flush=True)
    folder = Path(sys.argv[1]) / route.__name__
    run(sys.executable, "-m", "venv", folder / "venv")
    programs = folder / "venv" / "bin"
    os.environ["DEMESNE_TEST_PROGRAM"] = str(programs / "demesne")
    route(folder, programs / "python")
    run(sys.executable, "-m", "pytest", "-q", "tests/project/test_main_job.py", "-k", "sqlite", cwd=CHECKOUT)
