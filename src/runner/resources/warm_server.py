# Usage: python warm_server.py SCRIPT
# Answers the requests of meter.c, each with a run that goes as `python SCRIPT` would.
# These modules import little, since one that is loaded here could hide an import that the script lacks.
import _ast, os, sys

from warm_common import PATH

if hasattr(os, "fork"):
    from warm_by_fork import serve
else:
    from warm_in_place import serve


def imports_of(tree):
    for node in tree.body:
        if isinstance(node, _ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, _ast.ImportFrom):
            yield node.module


# The script must not find our modules on its path.
del sys.path[0]
with open(PATH, "rb") as source:
    script = compile(source.read(), PATH, "exec", _ast.PyCF_ONLY_AST)
serve(compile(script, PATH, "exec"), imports_of(script))
