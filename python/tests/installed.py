"""Run by .ci/wheels in each fresh environment: the installed package is whole."""

import importlib.metadata
import pathlib
import sys

import boyi

package = pathlib.Path(boyi.__file__).parent
assert package.is_relative_to(sys.prefix)
assert (package / "py.typed").exists() and (package / "_core.pyi").exists()
assert boyi.__version__ == importlib.metadata.version("boyi")

game = boyi.Game("wythoff")
assert [move.to for move in game.solve(5, 8).moves] == [((4, 7),), ((5, 3),)]
assert game.wins([[3, 5], [5, 8]]).tolist() == [False, True]
assert game.plot(20).png.startswith(b"\x89PNG")
