for _ in range(int(input())):
    n, p, swaps = int(input()), list(map(int, input().split())), 0
    for i in range(n):
        j = p.index(i + 1)
        p[i], p[j], swaps = p[j], p[i], swaps + (i != j)
    print(swaps)
