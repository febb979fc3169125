"""The package as users get it: from a wheel, an sdist or a git URL, far from any checkout."""

import json
import re
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

import armymen

# It installs what a wrap does, with no download. The real code comes from the system's library.
WRAP = """
project('{name}', 'c')
system = meson.get_compiler('c').find_library('{name}')
built = library('wrapped-{name}', 'wrapped.c', install: true)
install_headers('wrapped.h')
import('pkgconfig').generate(built)
{name}_dep = declare_dependency(link_with: built, dependencies: system,
  link_args: '-Wl,-u,wrapped_{name}')
meson.override_dependency('{package}', {name}_dep)
"""


@pytest.fixture(scope="module")
def repository(copy_source, root, run, tmp_path_factory):
    copy = copy_source(tmp_path_factory.mktemp("source") / "libarmymen")
    shutil.copy(root / ".gitignore", copy)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Everything"]):
        run(*git, *step, cwd=copy)
    return copy


@pytest.fixture
def install(run, tmp_path):
    venv.create(tmp_path / "venv", symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "venv/bin/python")
    return lambda package, **variables: run(
        *pip, "install", "--no-compile", "--no-cache-dir", package, **variables
    )


def test_a_git_url_needs_only_a_compiler(install, repository, kitchen_table, run, tmp_path):
    tools = tmp_path / "bin"
    tools.mkdir()
    for name in "cc", "as", "ld", "ar", "git", "sh", "rm", "ccache":
        (tools / name).symlink_to(shutil.which(name))
    install(f"git+{repository.as_uri()}", PATH=tools)
    check_installation(kitchen_table, run, tmp_path)


def test_the_sdist_makes_a_wheel_that_holds_the_wraps(
    install, repository, kitchen_table, run, tmp_path
):
    run(sys.executable, "-m", "build", "--sdist", "--outdir", tmp_path, repository)
    (sdist,) = tmp_path.glob("*.tar.gz")
    run("tar", "-xf", sdist, cwd=tmp_path)
    source = tmp_path / sdist.name.removesuffix(".tar.gz")
    for name, package in {"yaml": "yaml-0.1", "ffi": "libffi"}.items():
        wrap = (source / f"subprojects/lib{name}.wrap").read_text()
        folder = source / "subprojects" / re.search(r"directory = (.*)", wrap)[1]
        folder.mkdir()
        (folder / "meson.build").write_text(WRAP.format(name=name, package=package))
        (folder / "meson_options.txt").write_text("option('tests', type: 'boolean')")
        (folder / "wrapped.h").touch()
        (folder / "wrapped.c").write_text(f"#ifndef __STRICT_ANSI__\nint wrapped_{name};\n#endif\n")
    forced = "-Csetup-args=--wrap-mode=forcefallback"
    run(sys.executable, "-m", "build", "--wheel", forced, "--outdir", tmp_path, source)
    shutil.rmtree(source)

    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert [name for name in archive.namelist() if "wrapped" in name] == []
    install(wheel)
    (module,) = tmp_path.glob("venv/lib/*/site-packages/armymen/_native*.so")
    symbols = run("nm", "--defined-only", module).split()
    assert {"wrapped_yaml", "wrapped_ffi"} <= set(symbols)
    check_installation(kitchen_table, run, tmp_path)


def check_installation(kitchen_table, run, tmp_path):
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
