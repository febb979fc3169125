"""The package as users get it: from a wheel, an sdist or a git URL, far from any checkout."""

import json
import shutil
import subprocess
import sys
import venv

import pytest

import armymen


@pytest.fixture(scope="module")
def repository(root, run, tmp_path_factory):
    """The files as they stand, committed or not."""
    copy = tmp_path_factory.mktemp("source") / "libarmymen"
    shutil.copytree(
        root, copy, ignore=shutil.ignore_patterns(".*", "build", "node_modules", "dist")
    )
    shutil.copy(root / ".gitignore", copy)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Everything"]):
        run(*git, *step, cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_it_installs_and_plays_an_example(source, repository, kitchen_table, run, tmp_path):
    if source == "git":
        package = f"git+{repository.as_uri()}"
    else:
        run(sys.executable, "-m", "build", f"--{source}", "--outdir", tmp_path / "dist", repository)
        (package,) = (tmp_path / "dist").iterdir()
    venv.create(tmp_path / "venv", symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "venv/bin/python")
    run(*pip, "install", "--no-compile", "--no-cache-dir", package)

    command = tmp_path / "venv/bin/armymen"
    told = json.loads(run(command, "play", "kitchen-table", "--seed", "7", "--json", cwd=tmp_path))
    game = armymen.Game.from_scenario(kitchen_table, seed=7)
    game.play()
    assert told["hash"] == game.hash

    (installed,) = tmp_path.glob("venv/lib/*/site-packages/armymen")
    shipped = {path.name for path in (installed / "scenarios").iterdir()}
    assert shipped == {path.name for path in kitchen_table.parent.iterdir()}
    assert (installed / "py.typed").exists()

    endless = [command, "simulate", "beach", "--battles", "4000000000", "--plot", "wins.png"]
    done = subprocess.run(endless, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "pip install matplotlib" in done.stderr
