# What both ways of serving a run need.
import builtins, gc, os, sys

# These keep nothing that should differ between runs, once `random` is seeded anew.
SHAREABLE = """array bisect cmath collections copy dataclasses datetime decimal fractions functools heapq io itertools
json math operator queue random re statistics string threading types typing""".split()
IS_CPYTHON = sys.implementation.name == "cpython"
SCRIPT = sys.argv[1]
PATH = os.path.abspath(SCRIPT)
# Each run replaces it as `__main__`, and it must live on.
SERVER_MODULE = sys.modules["__main__"]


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
    vars(main).update(__file__=PATH, __cached__=None, __builtins__=builtins, __annotations__={})
    return vars(main)
