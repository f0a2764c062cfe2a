import ast
from collections import defaultdict

from tests.servers import CHECKOUT


def test_no_two_public_classes_share_a_name():
    homes = defaultdict(list)
    for path in (CHECKOUT / "webapp").rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(str(path.relative_to(CHECKOUT)))
    assert "Board" in homes
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
