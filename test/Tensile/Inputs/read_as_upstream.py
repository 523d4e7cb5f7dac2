"""Usage: read_as_upstream.py hipblaslt|rocblas FILE

Prints what each library's parser takes from an override file. Like them, this
passes over a line that it cannot use, so a wrong line shows as a missing one.
"""

import sys
from pathlib import Path

TYPES = {"f16_r", "bf16_r", "f32_r", "f64_r", "i8_r", "i32_r"}


def read_hipblaslt(lines):
    print("version", lines[0].partition("Git Version: ")[2])
    for header, line in zip(lines, lines[1:], strict=False):
        cells = line.strip().split(",")
        # Older releases go by position, and later ones by the header above the row.
        if "transA" not in header or len(cells) != 37:
            continue
        named = dict(zip(header.strip().split(","), cells, strict=True))
        names = "transA transB batch_count m n k a_type c_type compute_type solution_index"
        taken = [cells[place] for place in (0, 1, 3, 4, 5, 6, 17, 19, 21, 34)]
        assert taken == [named[name] for name in names.split()]
        if set(taken[6:9]) <= TYPES and int(taken[9]) > 0:
            print(*taken)


def read_rocblas(lines):
    for line in lines:
        cells = line.split(",")
        is_row = "transA" not in line and len(cells) in (15, 18)
        if is_row and set(cells[-4:-1]) <= TYPES and int(cells[-1]) > 0:
            print(*cells[:6], float(cells[7]), *cells[8:])


library, path = sys.argv[1:]
{"hipblaslt": read_hipblaslt, "rocblas": read_rocblas}[library](Path(path).read_text().splitlines())
