#!/usr/bin/python3
"""Prints log-uniform random sizes for gemm-bench-peers. The layouts take turns.

Usage: draw_sizes.py COUNT LEAST MOST MULTIPLE SEED
"""

import math
import random
import sys

count, least, most, multiple, seed = map(int, sys.argv[1:])
draw = random.Random(seed)
print("m,n,k,trans_a,trans_b")
for index in range(count):
    extents = (math.exp(draw.uniform(math.log(least), math.log(most))) for _ in "mnk")
    rounded = (multiple * max(1, round(extent / multiple)) for extent in extents)
    print(*rounded, index // 2 % 2, index % 2, sep=",")
