"""The table of capabilities in compatibility.md names only what exists."""

import functools
import re

import pytest

import libmatch


def names_in(root, column):
    page = (root / "docs/compatibility.md").read_text("utf-8")
    rows = page[page.index("| Capability |") :].split("\n\n")[0].splitlines()[2:]
    cells = [row.split("|")[column + 2].strip() for row in rows]
    assert len(cells) > 30
    assert [cell for cell in cells if not re.match("`|None[:,] .", cell)] == []
    return re.findall("`(.+?)`", " ".join(cells))


def declared(name, separator, paths):
    """Whether one file has the name, and its class if it has one, outside comments."""
    for path in paths:
        code = re.sub(r"//.*|/\*[\s\S]*?\*/", "", path.read_text("utf-8"))
        *owner, member = name.split(separator)
        if owner and not re.search(rf"(class|struct) (MATCH_API )?{owner[0]} [{{:]", code):
            continue
        if re.search(rf"\b{member}(\(|<T>\(|;|:| {{)", code):
            return True
    return False


@pytest.mark.parametrize(
    ("column", "prefix", "separator", "files"),
    [
        (0, "", "::", "libmatch/include/match/*.hpp"),
        (1, "", ".", "libmatch/bindings/js/src/[difgs]*.ts"),
        (3, "match_", ".", "libmatch/bindings/c/include/match/*.h"),
    ],
)
def test_each_name_is_declared(root, column, prefix, separator, files):
    paths = list(root.glob(files))
    names = [*names_in(root, column), "no_such_name"]
    missing = [name for name in names if not declared(prefix + name, separator, paths)]
    assert missing == ["no_such_name"]


def test_each_python_name_is_public(root):
    for name in names_in(root, 2):
        owner, *members = name.split(".")
        assert owner in libmatch.__all__
        # A record's notes belong to the object, not to the class.
        record = libmatch.Record(libmatch.Board.deal(2, 2, 1))
        start = record if owner == "Record" else getattr(libmatch, owner)
        assert functools.reduce(getattr, members, start) is not None
