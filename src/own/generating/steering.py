# Runs the user's generator, with the draws of `random` under our control. Without a plan, it just runs it.
# The plan comes on standard input, and the draws go to the file draws_. steered-runs.ts describes both.
import json
import os
import random
import sys
import types

SCRIPT = os.path.abspath("solution_.py")
FRACTIONS = 1 << 53
OWN_GLOBALS, RANDOM_GLOBALS = globals(), vars(random)


class CutOff(BaseException):
    """This run is given up. It is no Exception, so the generator is unlikely to catch it."""


class Draws:
    def __init__(self, plan):
        self.plan = plan
        self.source = random.Random(plan["seed"])
        self.given = {site: iter(values) for site, values in plan["given"].items()}
        self.left = plan["mostDraws"]
        self.made = []
        self.counts = {}
        self.seeds = set()

    def below(self, bound):
        self.left -= 1
        if self.left < 0:
            raise CutOff
        site = calling_site()
        given = next(self.given[site], None) if site in self.given else None
        value = self.fresh(site, bound) if given is None else min(int(given, 16), bound - 1)
        if self.plan["isTraced"]:
            self.made.append((site, f"{value:x}", f"{bound:x}"))
        return value

    def fresh(self, site, bound):
        first, last = self.plan["spans"].get(site, self.plan["usual"])
        self.counts[site] = self.counts.get(site, 0) + 1
        if self.counts[site] > self.plan["patience"] and site not in self.plan["sizes"]:
            first, last = 0, -1
        # A fraction is mostly a coin, as in `random() < 0.5`, which a low cap would fix on one side.
        if bound == FRACTIONS and last != 0:
            first, last = 0, -1
        first, last = (min(end, bound - 1) if end >= 0 else max(bound + end, 0) for end in (first, last))
        return first if first >= last else self.source.randrange(first, last + 1)

    def note_seed(self, seed):
        """A generator that goes back to an earlier seed counts on getting the same numbers again."""
        if seed is not None and repr(seed) in self.seeds:
            raise CutOff
        self.seeds.add(repr(seed))


def calling_site():
    """Names the place that draws, with the place that called it, since many wrap `randint` in a function."""
    frame = sys._getframe(2)
    while frame.f_globals is OWN_GLOBALS or frame.f_globals is RANDOM_GLOBALS:
        frame = frame.f_back
    caller = frame.f_back
    called_from = 0 if caller is None or caller.f_globals is OWN_GLOBALS else caller.f_lasti
    return f"{frame.f_code.co_firstlineno}.{frame.f_lasti}.{called_from}"


def nearest_zero(rank, low, high):
    """Counts through a range that starts below zero in the order 0, 1, -1, 2, -2 and so on."""
    if high <= 0:
        return high - rank
    reach = min(-low, high)
    if rank <= 2 * reach:
        return (rank + 1) // 2 if rank % 2 else -(rank // 2)
    return rank - reach if high > reach else reach - rank


def steer(draws):
    class Steered(random.Random):
        """Draws of 0 give the simplest result. It can give whatever `Random` can, and nothing else."""

        def seed(self, a=None, version=2):
            draws.note_seed(a)

        def getstate(self):
            raise CutOff

        def _randbelow(self, bound):
            # An older Python leaves an empty range for its caller to find.
            return draws.below(bound) if bound > 0 else 0

        def getrandbits(self, count):
            return draws.below(1 << count)

        def random(self):
            return draws.below(FRACTIONS) / FRACTIONS

        def randrange(self, start, stop=None, step=1):
            if stop is None or step != 1 or start >= min(0, stop):
                return super().randrange(start, stop, step)
            return nearest_zero(draws.below(int(stop - start)), int(start), int(stop) - 1)

        def shuffle(self, items):
            for place in range(len(items) - 1):
                other = place + draws.below(len(items) - place)
                items[place], items[other] = items[other], items[place]

        def sample(self, population, k, **counts):
            """The start of a shuffle. The usual way draws until it gets a new item, which under a cap may be never."""
            if counts or not isinstance(population, (range, list, tuple, str)) or not 0 <= k <= len(population):
                return super().sample(population, k, **counts)
            moved, chosen = {}, []
            for place in range(k):
                other = place + draws.below(len(population) - place)
                chosen.append(population[moved.get(other, other)])
                moved[other] = moved.get(place, place)
            return chosen

    shared = Steered()
    for name in random.__all__:
        if hasattr(shared, name):
            setattr(random, name, getattr(shared, name))
    random.Random = Steered


def run_script():
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = sys.argv[0] = SCRIPT
    with open(SCRIPT, "rb") as source:
        code = compile(source.read(), SCRIPT, "exec")
    exec(code, vars(module))


def run_by(plan):
    draws = Draws(plan)
    steer(draws)
    is_cut_off = False
    try:
        run_script()
    except CutOff:
        is_cut_off = True
    finally:
        with open("draws_", "w") as file:
            file.write(json.dumps({"isCutOff": is_cut_off or draws.left < 0, "draws": draws.made}))


# It is replaced as `__main__`, and must live on.
own_module = sys.modules["__main__"]
request = sys.stdin.read()
if request:
    run_by(json.loads(request))
else:
    run_script()
