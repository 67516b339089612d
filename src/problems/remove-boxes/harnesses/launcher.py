# Runs in the solution's place. What LeetCode implies is imported plainly here too, so that a warm Python loads it once.
import array, json, os, types
import string, re, collections, heapq, bisect, copy, math, random, itertools, functools, operator, sys, typing, builtins

IMPLIED = [
    string, re, collections, heapq, bisect, copy, math, random, itertools, functools, operator, sys, typing, builtins
]

answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
rows = [json.loads(line) for line in sys.stdin]
sys.setrecursionlimit(3000)

module = sys.modules["solution_"] = types.ModuleType("solution_")
module.__file__ = os.path.abspath("solution_.py")
names = vars(module)
for implied in IMPLIED:
    exec("from {0} import *; import {0}".format(implied.__name__), names)
# Solutions write both array("i") and array.array("i").
names["array"] = type("array", (array.array,), {"array": array.array})
names["xrange"] = range
with open(module.__file__, "rb") as source:
    exec(compile(source.read(), module.__file__, "exec"), names)

for boxes in rows:
    if "Solution" in names:
        solve = names["Solution"]().removeBoxes
    else:
        solve = names.get("removeBoxes") or names["remove_boxes"]
    print(solve(boxes), file=answers, flush=True)
