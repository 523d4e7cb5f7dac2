"""Prints each command, flag, pass and pass option that the programs' help shows."""

import re
import subprocess


def help_of(*command):
    return subprocess.run([*command, "--help"], check=True, capture_output=True, text=True).stdout


for tool in "gemm-select", "gemm-translate":
    for command in re.findall(r"^  ([-a-z]+)  ", help_of(tool), re.M):
        text = help_of(tool, command).partition("EXAMPLE:")[0]
        for flag in re.findall(r"^ +(-[-\w]+|=[-\w]+)", text, re.M):
            print(tool, command, flag)

for letter, flag in re.findall(r"^  (?=-)(-\w)?,? ?(--[-\w]+)?", help_of("gemm-tune"), re.M):
    for spelling in filter(None, (letter, flag)):
        print("gemm-tune", spelling)

PASS = re.compile(r"^ {6}(--gemm-[-\w]+).*\n((?: {8}--.*\n)*)", re.M)
for name, options in PASS.findall(help_of("gemm-opt")):
    print("gemm-opt", name)
    for option in re.findall(r"^ +--([-\w]+)", options, re.M):
        print("gemm-opt", name, option)
