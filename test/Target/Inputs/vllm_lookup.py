"""Prints the BLOCK_SIZE_M that vLLM would take from a file, for 1 to COUNT tokens."""

import json
import sys

with open(sys.argv[1]) as file:
    configs = {int(key): value for key, value in json.load(file).items() if key.isdigit()}
for tokens in range(1, int(sys.argv[2]) + 1):
    print(configs[min(configs, key=lambda key: abs(key - tokens))]["BLOCK_SIZE_M"])
