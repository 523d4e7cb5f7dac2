"""A runner with made-up times, and faults on request. It logs what it is asked."""

import argparse
import json
import math
import os
import sys
import time

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--solutions", type=int, default=3)
parser.add_argument("--version", default="1")
parser.add_argument("--default")
parser.add_argument("--reply", help="the reply to the fourth trial")
parser.add_argument("--fault", choices=("crash", "hang", "refuse", "build"), help="that s1 has")
parser.add_argument("--dies-after", type=int, help="trials, for good")
parser.add_argument("--wild", action="store_true", help="the 30th trial is 50 times too fast")
parser.add_argument("--pause", type=float, default=0, help="seconds for each trial")
options = parser.parse_args()

SOLUTIONS = {
    f"s{i}": {"tile_m": 16 << i % 4, "tile_n": 16 << i // 4 % 4, "parameters": {"unroll": i // 16}}
    for i in range(options.solutions)
}


def time_of(request):
    solution = SOLUTIONS[request["solution"]]
    m, n = solution["tile_m"], solution["tile_n"]
    waves = math.ceil(math.ceil(request["m"] / m) * math.ceil(request["n"] / n) / 60)
    slowdown = 1 + solution["parameters"]["unroll"] / 10
    return 3 + slowdown * waves * request["k"] * max(m * n * 2e-6, (m + n) * 9e-5)


def answer(request, trials):
    fault = options.fault if request.get("solution") == "s1" else None
    if request["request"] == "describe":
        solutions = [{"name": name, **rest} for name, rest in SOLUTIONS.items()]
        about = {"device": "Mock", "compute_units": 60, "version": options.version}
        return {"protocol": 1, "solutions": solutions, "default": options.default, **about}
    if request["request"] != "time":
        return {"failure": "build error"} if fault == "build" else {}
    if (fault == "crash" and request["m"] == 32) or trials > (options.dies_after or math.inf):
        os.abort()
    time.sleep(600 if fault == "hang" and request["m"] == 32 else options.pause)
    if fault == "refuse":
        return {"failure": "wrong result", "detail": "off by 1, at 0"}
    return {"time_us": time_of(request) / (50 if options.wild and trials == 30 else 1)}


with open("requests.log", "a+") as log:
    log.seek(0)
    count = sum('"time"' in line for line in log)
    for line in sys.stdin:
        log.write(line)
        log.flush()
        asked = json.loads(line)
        count += asked["request"] == "time"
        is_scripted = options.reply and count == 4 and asked["request"] == "time"
        print(options.reply if is_scripted else json.dumps(answer(asked, count)), flush=True)
