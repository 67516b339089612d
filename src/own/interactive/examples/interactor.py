import sys

n, secret = map(int, open(sys.argv[1]).read().split())
print(n, flush=True)
for _ in range(30):
    words = sys.stdin.readline().split()
    if len(words) != 2 or not words[1].isdecimal():
        sys.exit("expected ? x or ! x")
    x = int(words[1])
    if words[0] == "!":
        sys.exit(0 if x == secret else f"the number was {secret}, not {x}")
    print("<" if secret < x else ">=", flush=True)
sys.exit("too many questions")
