import math
points = [tuple(map(float, input().split())) for _ in range(int(input()))]
print(sum(map(math.dist, points, points[1:])))
