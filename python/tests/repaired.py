"""Run by .ci/wheels where a repaired wheel is installed: it needs no library, and credits those that it has."""

import importlib.metadata
import pathlib
import re
import subprocess
import sys

# What the manylinux standard lets a wheel take from the system.
GIVEN = r"lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|z|expat|X11|Xext|Xrender|glib-2\.0|gobject-2\.0)\.so"

files = [file.locate().resolve() for file in importlib.metadata.files("boyi")]
bundled = [path for path in files if path.parent.name == "boyi.libs"]
binaries = [path for path in files if path.read_bytes().startswith(b"\x7fELF")]
assert any(path.name.startswith("libgmp") for path in bundled)
assert len(binaries) == len(bundled) + 2  # The module and the program.

for binary in binaries:
    dynamic = subprocess.run(["readelf", "--dynamic", binary], capture_output=True, text=True, check=True).stdout
    for name in re.findall(r"\(NEEDED\).*\[(.*)\]", dynamic):
        assert name in {path.name for path in bundled} or re.match(f"ld-linux|{GIVEN}", name), (binary, name)
    assert binary.is_relative_to(pathlib.Path(sys.prefix).resolve())

notices = {path.stem: path.read_text(errors="replace") for path in files if path.parent.name == "third-party"}
assert "MISSING" not in notices, notices["MISSING"]
assert {"nanobind", "robin-map", "libfmt-dev", "libcli11-dev", "common-licenses-LGPL-3"} <= notices.keys()
for library in bundled:
    name = re.sub(r"-[0-9a-f]{8}(?=\.)", "", library.name)
    owner = subprocess.run(["dpkg-query", "--search", f"*/{name}"], capture_output=True, text=True, check=True).stdout
    assert len(notices[owner.partition(":")[0]]) > 200, name
