# Each run is a fork, which seeds `random` anew by itself.
import _signal, _thread, atexit, gc, os, resource, sys, time

from warm_common import IS_CPYTHON, new_globals, preload, read_request, redirect_streams


def serve(code, imports):
    preload(imports)
    exit_functions = atexit._ncallbacks() if IS_CPYTHON else None
    args = fork_for_each_request()
    try:
        exec(code, new_globals(args))
    except SystemExit as ending:
        if ending.code not in (None, 0):
            raise
    leave_if_done(exit_functions)


def fork_for_each_request():
    """Returns only in a fork, with the arguments of its run."""
    while True:
        (name, most_ms, _, _, most_bytes, _), args = read_request(0)
        lifeline, held = os.pipe()
        child = os.fork()
        if child == 0:
            os.close(lifeline)
            os.set_inheritable(held, True)
            redirect_streams(name)
            resource.setrlimit(resource.RLIMIT_FSIZE, (int(most_bytes), int(most_bytes)))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            return args
        os.close(held)
        await_fork(child, lifeline, int(most_ms))
        os.close(lifeline)


def await_fork(child, lifeline, most_ms):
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


def leave_if_done(exit_functions):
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
