# Usage: python -c "THIS, runs-by-fork.py, runs-in-place.py, serve()" SCRIPT
# Answers the requests of meter.c, each with a run that goes as `python SCRIPT` would.
# It imports little, since a module that is loaded here could hide an import that the script lacks.
import sys

del sys.path[0]
import _ast, _signal, _thread, atexit, faulthandler, gc, os, time

# These keep nothing that should differ between runs, once `random` is seeded anew.
SHAREABLE = """array bisect cmath collections copy dataclasses datetime decimal fractions functools heapq io itertools
json math operator queue random re statistics string threading types typing""".split()
IS_CPYTHON = sys.implementation.name == "cpython"
SCRIPT = sys.argv[1]
PATH = os.path.abspath(SCRIPT)
# It is replaced as `__main__`, and must live on.
own_module = sys.modules["__main__"]


def serve():
    with open(PATH, "rb") as source:
        tree = compile(source.read(), PATH, "exec", _ast.PyCF_ONLY_AST)
    code = compile(tree, PATH, "exec")
    (serve_by_forks if hasattr(os, "fork") else serve_in_place)(code, imports_of(tree))


def imports_of(tree):
    for node in tree.body:
        if isinstance(node, _ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, _ast.ImportFrom):
            yield node.module


def preload(imports):
    for name in imports:
        if name in SHAREABLE:
            __import__(name)
    if any(os.path.exists(name + ".py") for name in sys.modules):
        sys.exit("A file of the user's hides a module.")
    sys.path.insert(0, os.path.dirname(PATH))
    if IS_CPYTHON:
        # The collector then sees only the objects of a run.
        gc.freeze()


def read_request(channel):
    data = b""
    while True:
        line, newline, words = data.partition(b"\n")
        if newline and words.count(b"\0") == int(line.split()[-1]):
            return line.decode().split(), [os.fsdecode(word).strip('"') for word in words.split(b"\0")[:-1]]
        more = os.read(channel, 65536)
        if not more:
            os._exit(0)
        data += more


def redirect_streams(name):
    for stream, (suffix, mode) in enumerate([(".in", "rb"), (".out", "ab"), (".err", "ab")]):
        with open(name + suffix, mode, buffering=0) as file:
            os.dup2(file.fileno(), stream)


def new_globals(args):
    sys.argv = [SCRIPT] + args
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=PATH, __cached__=None, __builtins__=__builtins__, __annotations__={})
    return vars(main)
