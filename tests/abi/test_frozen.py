"""The library keeps to its frozen interface, and the check would notice if it did not."""

import re
import shutil

import interface
import pytest

POINT = "    double y;\n"
COST, ALLOWANCE = "    double cost;\n", "    double allowance;\n"
GROWTH = ("} am_route;", "double more; } am_route;")
VERSION = "AM_API const char *am_version(void);"
NEW_CALL = (VERSION, VERSION + "\nAM_API void am_more(am_error *error);")

# Each is a list of edits to the headers.
ALLOWED = {
    "nothing": [],
    "a field at the end": [GROWTH],
    "a new call": [NEW_CALL],
    "a new status": [("AM_OK = 0,", "AM_OK = 0, AM_MORE = 99,")],
}
# With each, words of the report.
FORBIDDEN = {
    "a field in the middle": ([(COST, "double more;" + COST)], "struct am_route"),
    "a field in the padding": ([("bool rows;", "bool rows, more;")], "struct am_batch"),
    "a field removed": ([(ALLOWANCE, "")], "struct am_route"),
    "a field renamed": ([(COST, "double price;")], "am_route.cost is gone"),
    "fields swapped": ([(COST + ALLOWANCE, ALLOWANCE + COST)], "struct am_route"),
    "a field retyped as another is added": ([GROWTH, (COST, "int64_t cost;")], "struct am_route"),
    "a longer last field": ([("message[512]", "message[600]")], "struct am_error"),
    "growth of a struct with no size": ([(POINT, POINT + "double z;")], "struct am_point"),
    "a call removed": ([(VERSION, "")], "1 Removed function"),
    "a parameter retyped": ([("am_dice_new(uint64_t", "am_dice_new(uint32_t")], "am_dice_new"),
    "a callback changed": ([("am_veto(void *user,", "am_veto(")], "am_script_veto"),
    "an outcome renumbered": ([("PAGE_TIE = 1", "PAGE_TIE = 9")], "AM_ONE_PAGE_TIE 1 is gone"),
}


def test_the_library_keeps_to_the_frozen_interface(build, root, tmp_path):
    headers = interface.headers_in(root / "include")
    report = interface.breaks(build / "libarmymen/libarmymen.so", headers, tmp_path)
    assert not report, report


@pytest.fixture
def breaks_after(root, run, tmp_path):
    """Checks a hollow library, whose calls have the edited headers' types and do nothing."""

    def breaks_after(edits, released=False):
        include = shutil.copytree(root / "include", tmp_path / "include")
        for old, new in edits:
            (header,) = (path for path in include.glob("armymen/*.h") if old in path.read_text())
            header.write_text(header.read_text().replace(old, new))
        headers = interface.headers_in(include)
        calls = "".join(f"{call} {{}}\n" for call in re.findall(r"^AM_API\s[^;]+", headers, re.M))
        (tmp_path / "hollow.c").write_text(f"#include <armymen/armymen.h>\n{calls}")
        versions = (root / "libarmymen/armymen.map").read_text()
        if released:
            versions = versions.replace("global:", "global: am_more;", 1)
        else:
            versions += "ARMYMEN_NEXT { global: am_more; };"
        (tmp_path / "map").write_text(versions)
        linking = "-Wl,-soname,libarmymen.so.1,--version-script=map"
        run("cc", "-g", "-shared", "-fPIC", "-Iinclude", linking, "hollow.c", cwd=tmp_path)
        return interface.breaks(tmp_path / "a.out", headers, tmp_path)

    return breaks_after


@pytest.mark.parametrize("change", ALLOWED)
def test_the_check_allows(breaks_after, change):
    assert breaks_after(ALLOWED[change]) == ""


@pytest.mark.parametrize("change", FORBIDDEN)
def test_the_check_fails_on(breaks_after, change):
    edits, words = FORBIDDEN[change]
    assert words in breaks_after(edits)


def test_the_check_fails_on_a_new_call_in_a_released_node(breaks_after):
    report = breaks_after([NEW_CALL], released=True)
    assert report == "am_more is new, and is in the released node ARMYMEN_1\n"


def test_a_library_that_does_not_describe_itself_is_refused(build, root, run, tmp_path):
    run("strip", "-g", "-o", tmp_path / "bare.so", build / "libarmymen/libarmymen.so")
    with pytest.raises(ValueError, match="build it with -g"):
        interface.breaks(tmp_path / "bare.so", interface.headers_in(root / "include"), tmp_path)


def test_a_release_s_fixtures_are_never_written_over(root, run):
    before = (root / "tests/fixtures/1.0/hashes.txt").stat()
    refusal = run("sh", "-c", "! ./run fixtures 1.0 2>&1", cwd=root)
    assert "never change" in refusal
    assert (root / "tests/fixtures/1.0/hashes.txt").stat().st_mtime_ns == before.st_mtime_ns
