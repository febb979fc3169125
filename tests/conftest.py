"""Where the tests find the source and the build. `./run test` sets the two variables."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest


def setting(name):
    if name not in os.environ:
        pytest.fail(f"{name} is not set: use ./run test")
    return os.environ[name]


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def build():
    return Path(setting("ARMYMEN_BUILD")).resolve()


@pytest.fixture(scope="session")
def kitchen_table(root):
    return root / "examples/scenarios/kitchen-table.yaml"


@pytest.fixture(scope="session")
def run():
    """Runs a command that must succeed, and gives what it printed."""

    def run(*command, cwd=None, **variables):
        environment = os.environ | {name: str(value) for name, value in variables.items()}
        done = subprocess.run(
            command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def lua(build, root, run):
    interpreter, modules = setting("ARMYMEN_LUA"), build / "bindings/lua/?.so"
    return lambda code: run(interpreter, "-e", code, cwd=root, LUA_CPATH=modules)


@pytest.fixture
def run_c(build, root, run, tmp_path):
    """Compiles a program against the shared library, runs it, and gives what it printed."""

    def run_c(source, *flags):
        library = build / "libarmymen"
        linking = [f"-L{library}", f"-Wl,-rpath,{library}", "-larmymen"]
        (tmp_path / "main.c").write_text(source)
        run("cc", *flags, f"-I{root / 'include'}", "main.c", *linking, cwd=tmp_path)
        return run(tmp_path / "a.out", cwd=tmp_path)

    return run_c


@pytest.fixture(scope="session")
def copy_source(root):
    """Copies the files as they stand, committed or not, and nothing that was built."""
    ignored = shutil.ignore_patterns(".*", "build", "dist", "node_modules", "__pycache__")
    return lambda folder: shutil.copytree(root, folder, ignore=ignored)


@pytest.fixture(scope="session")
def quick_compiler():
    """With these, in build/NAME of a copy of the source, ccache makes one build serve them all."""
    return {"CC": "ccache cc", "CFLAGS": "-O0"}


@pytest.fixture(scope="session")
def prefix(copy_source, quick_compiler, run, tmp_path_factory):
    """Where the library is installed, as its users get it."""
    work = tmp_path_factory.mktemp("install")
    options = [f"-D{part}=disabled" for part in ("python", "lua", "tests", "viewer")]
    options += ["--buildtype=plain", f"--prefix={work}/usr", "--libdir=lib"]
    source = copy_source(work / "source")
    run("meson", "setup", "build/c", *options, cwd=source, **quick_compiler)
    run("meson", "install", "-C", "build/c", cwd=source)
    assert "swig" not in (source / "build/c/build.ninja").read_text()
    shutil.rmtree(source)
    return work / "usr"


@pytest.fixture(scope="session")
def flags(prefix, run):
    def flags(*wanted):
        path = f"{prefix}/lib/pkgconfig:{os.environ.get('PKG_CONFIG_PATH', '')}"
        return shlex.split(run("pkg-config", *wanted, "armymen", PKG_CONFIG_PATH=path))

    return flags


@pytest.fixture(scope="session")
def build_outside(prefix, flags, run, tmp_path_factory):
    """Builds a program from nothing but the installed library and other named packages."""

    def build_outside(*arguments, packages=()):
        program = tmp_path_factory.mktemp("program") / "program"
        linking = [*flags("--cflags", "--libs", *packages), f"-Wl,-rpath,{prefix}/lib"]
        run("cc", "-o", program, *arguments, *linking)
        return program

    return build_outside
