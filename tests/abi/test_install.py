"""The library as its users get it: built without the bindings, installed, and used from outside."""

import shutil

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
    assert pages == calls | {"armymen-lua"}


def test_it_serves_as_a_meson_subproject(root, run, tmp_path):
    ignored = shutil.ignore_patterns("build", "node_modules", ".*", "__pycache__")
    shutil.copytree(root, tmp_path / "subprojects/libarmymen", ignore=ignored)
    (tmp_path / "main.c").write_text(MAIN)
    (tmp_path / "meson.build").write_text(
        "project('host', 'c')\n"
        "armymen = dependency('armymen', fallback: 'libarmymen')\n"
        "executable('host', 'main.c', dependencies: armymen)\n"
    )
    run(
        "meson",
        "setup",
        "--wrap-mode=nodownload",
        "--force-fallback-for=armymen",
        "b",
        cwd=tmp_path,
    )
    run("ninja", "-C", "b", "host", cwd=tmp_path)
    assert run(tmp_path / "b/host") == "heavy-fire\n"
