"""Gathers the licence notices of the libraries that a wheel holds, or that auditwheel will add to it.

The libraries are those that the binaries load, the packages whose headers were compiled in, and
nanobind. Debian's package database gives their notices.
"""

import argparse
import importlib.metadata
import pathlib
import re
import shutil
import subprocess
import sys

# Every Linux has these, so no wheel bundles them.
SYSTEM = re.compile(r"(ld-linux.*|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+))\.so")
DOCS = pathlib.Path("/usr/share/doc")
COMMON = pathlib.Path("/usr/share/common-licenses")


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def loaded_libraries(binaries: list[str]) -> set[pathlib.Path]:
    paths = map(pathlib.Path, re.findall(r"=> (/.*) \(0x", output("ldd", *binaries)))
    return {path.resolve() for path in paths if not SYSTEM.match(path.name)}


def package_of(library: pathlib.Path) -> str | None:
    # The database may know a file of /usr/lib as one of /lib.
    owners = output("dpkg-query", "--search", str(library), str(library).removeprefix("/usr"))
    found = re.search(r"^([a-z0-9.+-]+):", owners, re.MULTILINE)
    return found[1] if found else None


def copy_notice(package: str, folder: pathlib.Path) -> bool:
    """With the full licences that it refers to. Returns whether there is one."""
    source = DOCS / package / "copyright"
    if not source.is_file():
        return False
    shutil.copyfile(source, folder / f"{package}.txt")
    for name in re.findall(rf"{COMMON}/([\w.+-]*\w)", source.read_text(errors="replace")):
        if (COMMON / name).is_file():
            shutil.copyfile(COMMON / name, folder / f"common-licenses-{name}.txt")
    return True


def copy_nanobind_notices(folder: pathlib.Path) -> None:
    files = importlib.metadata.files("nanobind") or []
    (licence,) = (file for file in files if file.name == "LICENSE")
    (folder / "nanobind.txt").write_text(licence.read_text())
    # The hash table that nanobind brings has its licence at the head of its source.
    header = next(file for file in files if file.name == "robin_map.h")
    (folder / "robin-map.txt").write_text(header.read_text().partition("*/")[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=pathlib.Path)
    parser.add_argument("--binaries", nargs="+", required=True)
    parser.add_argument("--packages", nargs="+", required=True)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    copy_nanobind_notices(arguments.folder)
    has_database = shutil.which("dpkg-query") is not None
    packages = {name: name for name in arguments.packages if not name.startswith("python")}
    for library in loaded_libraries(arguments.binaries):
        packages[library.name] = (package_of(library) if has_database else None) or library.name
    if missing := sorted(name for name, package in packages.items() if not copy_notice(package, arguments.folder)):
        warning = f"No licence notice was found for these. Add theirs before you share the wheel: {' '.join(missing)}\n"
        (arguments.folder / "MISSING.txt").write_text(warning)
        sys.stderr.write(warning)


if __name__ == "__main__":
    main()
