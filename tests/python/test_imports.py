"""The package's layers: the API, then the pictures, then the command."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

LAYERS = {"pictures": 1, "command": 2, "__main__": 2}


def statements(node, *, reprs):
    """The imports that can run, which leaves out those for the type checker."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import | ast.ImportFrom):
            yield child
        elif isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING":
            continue
        elif reprs or not str(getattr(child, "name", "")).startswith("_repr_"):
            yield from statements(child, reprs=reprs)


def graph_of(folder, *, reprs=False):
    """Each module, and the package's own modules that it imports."""
    paths = {
        ".".join(path.relative_to(folder.parent).with_suffix("").parts): path
        for path in folder.rglob("*.py")
    }
    known = {name.removesuffix(".__init__") for name in paths} | {"armymen._native"}
    graph = {}
    for name, path in paths.items():
        used = graph[name.removesuffix(".__init__")] = set()
        for each in statements(ast.parse(path.read_text()), reprs=reprs):
            if isinstance(each, ast.Import):
                used |= {alias.name for alias in each.names} & known
                continue
            base = resolve_name("." * each.level + (each.module or ""), name.rpartition(".")[0])
            for alias in each.names:
                used |= {f"{base}.{alias.name}"} & known or {base} & known
    return graph


def upward(graph):
    def layer(name):
        return LAYERS.get([*name.split("."), ""][1], 0)

    return {(name, used) for name in graph for used in graph[name] if layer(used) > layer(name)}


@pytest.fixture
def package(root):
    return root / "bindings/python/armymen"


def test_no_modules_import_each_other_in_a_circle(package):
    order = list(TopologicalSorter(graph_of(package)).static_order())
    assert order.index("armymen.rules") < order.index("armymen.game")


def test_only_a_repr_imports_from_a_layer_above(package):
    assert upward(graph_of(package)) == set()
    assert ("armymen.game", "armymen.pictures") in upward(graph_of(package, reprs=True))
