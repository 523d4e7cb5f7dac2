import os
import shutil
import sys

import lit.formats

config.name = "GemmSelect"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs", "bench", "python", "unit"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.gemm_binary_dir, "test")

config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.gemm_binary_dir, "bin"),
        config.llvm_tools_dir,
        os.environ["PATH"],
    ]
)
# The home folder holds the caches of ccache and of the OpenCL driver.
config.environment["HOME"] = os.path.expanduser("~")

config.substitutions += [
    ("%{source}", config.gemm_source_dir),
    ("%{build}", config.gemm_binary_dir),
    ("%{inputs}", os.path.join(config.test_source_root, "Inputs")),
    ("%{examples}", os.path.join(config.gemm_source_dir, "tools", "examples")),
    ("%{llvm-lib}", config.llvm_library_dir),
    ("%{cc}", config.c_compiler),
    ("%{cxx}", config.cxx_compiler),
    ("%{cmake}", config.cmake),
    ("%{python}", sys.executable),
]

if config.has_opencl:
    config.available_features.add("opencl")

if os.path.exists(os.path.join(config.gemm_binary_dir, "bin", "gemm-fuzz")):
    config.available_features.add("fuzzer")

if shutil.which("dpkg-deb"):
    config.available_features.add("dpkg")

corpus = os.environ.get("GEMM_CORPUS")
if corpus:
    config.available_features.add("corpus")
    config.substitutions.append(("%{corpus}", os.path.abspath(corpus)))
