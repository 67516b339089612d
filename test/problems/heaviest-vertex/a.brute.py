n, q = map(int, input().split())
weight = [0] * n
for _ in range(n - 1):
    u, v, w = map(int, input().split())
    weight[u - 1] += w
    weight[v - 1] += w
for words in (input().split() for _ in range(q)):
    if words[0] == "best":
        print(max(weight))
    else:
        weight[int(words[1]) - 1] += int(words[2])
