"""The package's modules import each other in no circle, not even in a function or for a type checker."""

import ast
import graphlib
import pathlib

PACKAGE = pathlib.Path(__file__).resolve().parents[1] / "boyi"
MODULES = {path.stem: path for path in PACKAGE.glob("*.py")}


def imported_by(path):
    """The modules of the package that the file names. Any other name of the package comes from `__init__`."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            source = ".".join(filter(None, ["boyi" if node.level else "", node.module]))
            names = [f"{source}.{alias.name}" for alias in node.names]
        else:
            continue
        for name in names:
            package, module, *_ = f"{name}.".split(".")
            if package == "boyi" and module != "_core":
                yield module if module in MODULES else "__init__"


def test_there_is_no_circle():
    imports = {name: set(imported_by(path)) for name, path in MODULES.items()}
    assert "_game" in imports["__init__"]
    graphlib.TopologicalSorter(imports).prepare()  # It raises CycleError, which lists the circle.
