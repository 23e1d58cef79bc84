"""Run by .ci/wheels: executes a notebook, in which a picture and a proved theorem must display themselves."""

import sys

import nbclient
import nbformat

notebook = nbformat.read(sys.argv[1], as_version=4)
nbclient.execute(notebook, timeout=300)
shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
assert any("image/png" in data for data in shown)
assert any("Proved. <b>" in data.get("text/html", "") for data in shown)
