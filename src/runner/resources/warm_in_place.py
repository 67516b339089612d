# Windows cannot fork, so each run takes place in this interpreter.
# What contest programs commonly change is put back after a run. Any other trace that is found, like any
# exception, ends the server and leaves the run to a fresh process.
import _thread, atexit, faulthandler, gc, os, sys, time

from warm_common import IS_CPYTHON, PATH, SHAREABLE, new_globals, preload, read_request, redirect_streams

SETTINGS = [
    (sys, "getrecursionlimit", "setrecursionlimit"),
    (sys, "get_int_max_str_digits", "set_int_max_str_digits"),
    (sys, "gettrace", "settrace"),
    (_thread, "stack_size", "stack_size"),
]
# Another process could outlive the run.
STARTS_PROCESS = ("os.system", "os.spawn", "os.exec", "os.startfile", "subprocess.", "_winapi.", "ctypes.")


def serve(code, imports):
    import _contextvars, _weakref

    if not IS_CPYTHON:
        return
    requests, reports, nowhere = os.dup(0), os.dup(1), os.open(os.devnull, os.O_RDWR)
    preload(imports)
    sys.addaudithook(lambda event, _: event.startswith(STARTS_PROCESS) and os._exit(1))
    shared = SharedState()
    while True:
        (name, most_ms, *_), args = read_request(requests)
        started = time.perf_counter()
        # Its thread ends the process, even from within a long call of C.
        faulthandler.dump_traceback_later(int(most_ms) / 1000, exit=True, file=nowhere)
        redirect_streams(name)
        # It lives as long as anything that the script has defined.
        witness = _weakref.ref(new_globals(args).setdefault("__witness__", set()))
        # The precision of `decimal` belongs to the context.
        status = _contextvars.Context().run(run_main, code)
        shared.restore()
        gc.collect()
        if witness() is not None or not shared.is_intact():
            os._exit(1)
        for stream in range(3):
            os.dup2(nowhere, stream)
        faulthandler.cancel_dump_traceback_later()
        ms = (time.perf_counter() - started) * 1000
        os.write(reports, b"%.1f %.1f 0 %d 0 0 0\n" % (ms, ms, status))


def run_main(code):
    """Returns the exit status."""
    for stream, name in enumerate(["stdin", "stdout", "stderr"]):
        like = getattr(sys, name)
        newline = None if os.name == "nt" else "\n"
        opened = open(stream, like.mode, encoding=like.encoding, errors=like.errors, newline=newline, closefd=False)
        vars(sys).update({name: opened, f"__{name}__": opened})
    try:
        exec(code, vars(sys.modules["__main__"]))
        status = 0
    except SystemExit as ending:
        status = 0 if ending.code is None else ending.code
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else []:
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    if _thread._count():
        os._exit(1)
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    return status


class SharedState:
    """All that runs have in common, as it was before the first."""

    def __init__(self):
        self.settings = [(getattr(of, put), getattr(of, get)()) for of, get, put in SETTINGS if hasattr(of, get)]
        self.modules = dict(sys.modules)
        self.namespaces = [(vars(module), dict(vars(module))) for module in self.modules.values()]
        classes = {value for _, saved in self.namespaces for value in saved.values() if isinstance(value, type)}
        self.classes = [(vars(kind), dict(vars(kind))) for kind in classes]
        self.surroundings = self.look_around()

    def look_around(self):
        return os.getcwd(), dict(os.environ), list(sys.path)

    def restore(self):
        for namespace, saved in self.namespaces:
            if namespace != saved:
                namespace.update(saved)
                for name in namespace.keys() - saved.keys():
                    del namespace[name]
        for name in sys.modules.keys() - self.modules.keys():
            if not self.may_load_again(name, sys.modules.pop(name)):
                os._exit(1)
        sys.modules.update(self.modules)
        for put, value in self.settings:
            put(value)
        gc.enable()
        if "random" in self.modules:
            self.modules["random"].seed()

    def may_load_again(self, name, module):
        is_users = (getattr(module, "__file__", None) or "").startswith(os.path.dirname(PATH))
        return is_users or name.lstrip("_") in SHAREABLE or name.startswith("encodings.")

    def is_intact(self):
        return self.look_around() == self.surroundings and all(now == saved for now, saved in self.classes)
