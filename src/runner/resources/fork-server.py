# Usage: python -c THIS SCRIPT
# Answers the requests of meter.c, each by a fork that goes on as `python SCRIPT` would.
# It imports little, since a module that is loaded here could hide an import that the script lacks.
import sys

del sys.path[0]
import _ast, _signal, _thread, atexit, gc, os, resource, time

# These keep nothing that should differ between runs. `random` seeds itself anew after a fork.
SHAREABLE = """array bisect cmath collections copy dataclasses datetime decimal fractions functools heapq io itertools
json math operator queue random re statistics string threading types typing""".split()
IS_CPYTHON = sys.implementation.name == "cpython"


def load_imports(tree):
    for node in tree.body:
        if isinstance(node, _ast.Import):
            names = [alias.name for alias in node.names]
        else:
            names = [node.module] if isinstance(node, _ast.ImportFrom) else []
        for name in names:
            if name in SHAREABLE:
                __import__(name)
    if any(os.path.exists(name + ".py") for name in sys.modules):
        sys.exit("A file of the user's hides a module.")


def read_request():
    data = b""
    while True:
        line, newline, words = data.partition(b"\n")
        if newline and words.count(b"\0") == int(line.split()[-1]):
            return line.decode().split(), [os.fsdecode(word) for word in words.split(b"\0")[:-1]]
        more = os.read(0, 65536)
        if not more:
            os._exit(0)
        data += more


def enter_run(name, most_bytes):
    writing = os.O_WRONLY | os.O_CREAT | os.O_APPEND
    for stream, (suffix, flags) in enumerate([(".in", os.O_RDONLY), (".out", writing), (".err", writing)]):
        file = os.open(name + suffix, flags, 0o600)
        os.dup2(file, stream)
        os.close(file)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def await_run(child, lifeline, most_ms):
    """Past its time, a run takes this process and all its own with it."""
    started = time.monotonic()
    _signal.signal(_signal.SIGALRM, lambda *_: os.killpg(0, _signal.SIGKILL))
    _signal.setitimer(_signal.ITIMER_REAL, most_ms / 1000)
    # The pipe stays open while any process that the run started is alive.
    os.read(lifeline, 1)
    _, status, usage = os.wait4(child, 0)
    _signal.setitimer(_signal.ITIMER_REAL, 0)
    _signal.signal(_signal.SIGALRM, _signal.SIG_DFL)
    ms = (time.monotonic() - started) * 1000
    kb = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    os.write(1, b"%.1f %.1f %d %d %d 0 0\n" % (ms, ms, kb, status >> 8, status & 127))


def serve():
    """Returns only in a fork, with the arguments of its run."""
    while True:
        (name, most_ms, _, _, most_bytes, _), args = read_request()
        lifeline, held = os.pipe()
        child = os.fork()
        if child == 0:
            os.close(lifeline)
            os.set_inheritable(held, True)
            enter_run(name, int(most_bytes))
            return args
        os.close(held)
        await_run(child, lifeline, int(most_ms))
        os.close(lifeline)


def leave_if_done():
    """The interpreter's own ending costs several small runs. It is skipped only where it has nothing to do."""
    if not IS_CPYTHON or _thread._count() or atexit._ncallbacks() != exit_functions:
        return
    if not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        try:
            sys.stdout.flush()
            sys.stderr.flush()
        except Exception:
            return
        os._exit(0)


script = sys.argv[1]
path = os.path.abspath(script)
with open(path, "rb") as source:
    tree = compile(source.read(), path, "exec", _ast.PyCF_ONLY_AST)
load_imports(tree)
code = compile(tree, path, "exec")
own_module = sys.modules["__main__"]
main = sys.modules["__main__"] = type(sys)("__main__")
vars(main).update(__file__=path, __cached__=None, __builtins__=__builtins__, __annotations__={})
sys.path.insert(0, os.path.dirname(path))
if IS_CPYTHON:
    exit_functions = atexit._ncallbacks()
    # A fork then sees only the objects of its own run.
    gc.freeze()

sys.argv = [script] + serve()
try:
    exec(code, vars(main))
except SystemExit as ending:
    if ending.code not in (None, 0):
        raise
leave_if_done()
