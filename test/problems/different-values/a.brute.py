import sys
for line in sys.stdin:
    print(len(set(line.split()[1:])))
