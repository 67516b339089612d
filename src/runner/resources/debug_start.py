# Runs a solution on the input that stands beside this file. debug_start_.json names it, and each copy's original.
import builtins, json, os, runpy, sys

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "debug_start_.json"), encoding="utf-8") as plan:
    SCRIPT, ORIGINALS = json.load(plan)
with open(os.path.join(HERE, "input_"), "rb") as source:
    os.dup2(source.fileno(), 0)
# On Windows the old one may be tied to a console.
sys.stdin = sys.__stdin__ = open(0, closefd=False)

if sys.platform == "linux":
    import resource

    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    resource.setrlimit(resource.RLIMIT_STACK, (256 << 20 if most < 0 else min(most, 256 << 20), most))


def key_of(path):
    return os.path.normcase(os.path.abspath(path))


# A debugger knows code by the name under which it was compiled.
def compile_as_original(source, filename, *others, **named):
    return plain_compile(source, originals.get(key_of(filename), filename), *others, **named)


originals = {key_of(copy): original for copy, original in ORIGINALS}
plain_compile, builtins.compile = compile, compile_as_original
runpy.run_path(SCRIPT, run_name="__main__")
