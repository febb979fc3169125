"""The library as its users get it: built without the bindings, installed, and used from outside."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest
from snippets import snippets

MAIN = """
#include <armymen/armymen.h>
#include <stdio.h>

int main(void)
{
    am_rules *rules = am_rules_new("heavy-fire", NULL);
    puts(am_rules_name(rules));
    am_rules_free(rules);
}
"""


def test_pkg_config_is_all_that_a_program_needs(prefix, flags, root, run, kitchen_table, tmp_path):
    shutil.copy(root / "examples/narrate.c", tmp_path)
    run("cc", "narrate.c", *flags("--cflags", "--libs"), cwd=tmp_path)
    story = run(tmp_path / "a.out", kitchen_table, "7", LD_LIBRARY_PATH=prefix / "lib")
    # The record was made by an optimized build, and this one is not.
    assert story == (root / "tests/playthroughs/one-page.txt").read_text().split("\n", 1)[1]
    assert "[libarmymen.so.1]" in run("readelf", "-d", tmp_path / "a.out")


def test_the_static_library_links_and_keeps_to_its_prefix(prefix, flags, run, tmp_path):
    (tmp_path / "main.c").write_text(MAIN)
    run("cc", "-static", "main.c", *flags("--cflags", "--libs", "--static"), cwd=tmp_path)
    assert run(tmp_path / "a.out") == "heavy-fire\n"

    listing = run("nm", "-g", "--defined-only", prefix / "lib/libarmymen.a").splitlines()
    symbols = [line.split()[2] for line in listing if len(line.split()) == 3]
    assert symbols
    assert [symbol for symbol in symbols if not symbol.startswith("am_")] == []


def test_it_serves_cpp_and_each_header_stands_alone(prefix, flags, run, tmp_path):
    (tmp_path / "main.cpp").write_text(MAIN)
    run("c++", "-Wall", "-Werror", "main.cpp", *flags("--cflags", "--libs"), cwd=tmp_path)
    assert run(tmp_path / "a.out", LD_LIBRARY_PATH=prefix / "lib") == "heavy-fire\n"
    headers = sorted((prefix / "include/armymen").iterdir())
    run("cc", "-std=c99", "-pedantic-errors", "-fsyntax-only", *flags("--cflags"), *headers)


def test_every_call_has_an_installed_page(prefix, run):
    exports = run("nm", "-D", "--defined-only", prefix / "lib/libarmymen.so").split()
    calls = {name.split("@")[0] for name in exports if name.startswith("am_")}
    pages = {page.stem for page in (prefix / "share/man/man3").iterdir() if page.exists()}
    assert pages == calls | {"armymen-lua", "armymen-lua-ruleset"}


def test_the_commands_page_comes_only_with_the_command(prefix, root, run, tmp_path):
    assert not (prefix / "bin").exists()
    assert not (prefix / "share/man/man1").exists()

    options = [f"-D{part}=disabled" for part in ("lua", "tests", "viewer")]
    run("meson", "setup", tmp_path, root, "--prefix=/usr", "-Dpython=enabled", *options)
    sources = {to: source for source, to in to_install(run, tmp_path).items()}
    assert "/usr/share/man/man1/armymen.1" in sources
    assert "usage" in run(sys.executable, sources["/usr/bin/armymen"], "--help").lower()


def test_cmake_finds_it_even_when_it_has_been_moved(prefix, root, run, tmp_path):
    moved = shutil.copytree(prefix, tmp_path / "moved here", symlinks=True)
    (tmp_path / "main.c").write_text(MAIN)
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.19)\nproject(host C)\n"
        "foreach(version 99 0.1...0.9 0.1...<1.0)\n"
        "  find_package(armymen ${version} QUIET)\n"
        "  if(armymen_FOUND)\n"
        '    message(FATAL_ERROR "It passes for ${version}")\n'
        "  endif()\n"
        "endforeach()\n"
        "find_package(armymen 1.0...<2 REQUIRED)\n"
        + snippets(root / "docs/installing.md", "cmake")
        + "add_executable(whole main.c)\ntarget_link_libraries(whole armymen::static)\n"
    )
    run("cmake", "-G", "Ninja", "-B", "b", f"-DCMAKE_PREFIX_PATH={moved}", cwd=tmp_path)
    run("cmake", "--build", "b", cwd=tmp_path)
    assert str(prefix) not in (tmp_path / "b/build.ninja").read_text()
    assert run(tmp_path / "b/host") == "heavy-fire\n"
    assert "[libarmymen.so.1]" in run("readelf", "-d", tmp_path / "b/host")
    shutil.rmtree(moved)
    assert run(tmp_path / "b/whole") == "heavy-fire\n"


def to_install(run, build):
    return json.loads(run("meson", "introspect", "--installed", build))


@pytest.fixture
def host(copy_source, root, run, tmp_path):
    """Configures a project that has the library as a subproject, and gives its build folder."""
    copy_source(tmp_path / "subprojects/libarmymen")
    (tmp_path / "main.c").write_text(MAIN)
    project = "project('host', 'c')\n" + snippets(root / "docs/installing.md", "meson")
    (tmp_path / "meson.build").write_text(project)

    def configure(*options):
        fallback = ["--wrap-mode=nodownload", "--force-fallback-for=armymen"]
        where = [f"--prefix={tmp_path}/usr", "--libdir=lib"]
        run("meson", "setup", "b", "--buildtype=plain", *fallback, *where, *options, cwd=tmp_path)
        return tmp_path / "b"

    return configure


def test_as_a_subproject_it_installs_nothing_and_its_host_runs(host, run, tmp_path):
    build = host()
    run("meson", "install", "-C", build)
    shutil.rmtree(build)
    assert set(tmp_path.glob("usr/**/*")) == {tmp_path / "usr/bin", tmp_path / "usr/bin/host"}
    assert run(tmp_path / "usr/bin/host") == "heavy-fire\n"


def test_a_subproject_that_is_shared_installs_that_library_alone(host, run):
    files = to_install(run, host("-Dlibarmymen:default_library=shared")).values()
    assert {re.sub(r"[.\d]+$", "", Path(file).name) for file in files} == {"host", "libarmymen.so"}


def test_a_subproject_installs_everything_when_asked(host, run):
    files = to_install(run, host("-Dlibarmymen:install=enabled")).values()
    wanted = {"libarmymen.a", "armymen.h", "armymen.pc", "armymen-config.cmake", "armymen.7"}
    assert wanted <= {Path(file).name for file in files}
