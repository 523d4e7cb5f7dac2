// Puts the kernel files together behind a configuration's macros.

#include "ProgramSource.h"

#include "Geometry.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <cctype>
#include <zlib.h>

namespace gemm {
namespace {

struct KernelFile {
  std::string_view name, text;
};
constexpr KernelFile kKernelFiles[] = {
#include "KernelFiles.inc"
};

constexpr std::string_view kPaddingFile = "padding";

std::vector<std::string_view> filesOf(const KernelConfig &config,
                                      const ProblemType &type) {
  switch (config.family()) {
  case Family::Tiled:
    if (config.get("local_buffers") == 0)
      return {"registers", "unstaged"};
    return {"registers", "staging", "tiled"};
  case Family::Skinny:
    return {"skinny"};
  case Family::Mma:
    return {"staging", "tensor", "mma_staging",
            bytesOf(type.input) == 2 ? "mma_halves" : "mma_doubles", "mma"};
  case Family::Wgmma:
    return {"tensor",         "hopper",         "wgmma_schedule",
            "wgmma_ring",     "wgmma_lines",    "wgmma_producer",
            "wgmma_multiply", "wgmma_exchange", "wgmma_stores",
            "wgmma"};
  }
  return {};
}

std::string_view textOf(std::string_view name) {
  return std::ranges::find(kKernelFiles, name, &KernelFile::name)->text;
}

std::string include(std::string_view name) {
  return concat("#line 1 \"", name, ".cl\"\n", textOf(name));
}

template <typename T>
std::string define(std::string_view name, const T &value) {
  std::string macro(name);
  for (char &letter : macro)
    letter = char(std::toupper(letter));
  return concat("#define ", macro, ' ', value, '\n');
}

/// A `wgmma` names each of its sums, and the preprocessor cannot count.
std::string wgmmaOperandLists(int sums) {
  std::vector<std::string> registers, operands;
  for (int i = 0; i < sums; ++i) {
    registers.push_back(concat('%', i));
    operands.push_back(concat("\"+f\"(SUM[", i, "])"));
  }
  return define("sum_registers", concat('"', join(registers, ", "), '"')) +
         define("sum_operands(sum)", join(operands, ", ")) +
         define("input_registers", concat("\"%", sums, ", %", sums + 1, '"'));
}

std::string macrosOf(const KernelConfig &config, const ProblemType &type,
                     const DeviceInfo &device) {
  std::string text = define(concat("type_", nameOf(type.input)), 1) +
                     define("trans_a", int(type.transA != Transpose::N)) +
                     define("trans_b", int(type.transB != Transpose::N)) +
                     define("gpu", int(device.isGpu)) +
                     define("nvidia", int(device.nvidiaArch != 0)) +
                     define("threads", workGroupSizeOf(config, type)) +
                     define("reduce_threads", reduceGroupSizeOn(device)) +
                     define("split", int(config.splitK() > 1)) +
                     define("partners", partnersOf(config)) +
                     define("swapped", int(isSwapped(config)));
  for (const KernelParameter &parameter : parametersOf(config.family()))
    if (parameter.name != "split_k" && parameter.name != "residents")
      text += define(parameter.name, config.get(parameter.name));
  // Mesa inlines everything anyway, and miscompiles functions that ask for it.
  if (device.platform == "rusticl")
    text += "#define always_inline\n";
  if (config.family() == Family::Wgmma)
    text += define("borrows_registers", int(borrowsRegisters(config))) +
            define("line_copies", int(copiesLines(config, type))) +
            define("width", wgmmaWidthOf(config)) +
            wgmmaOperandLists(wgmmaWidthOf(config) / 2);
  return text;
}

} // namespace

ProgramSource sourceOf(const KernelConfig &config, const ProblemType &type,
                       const DeviceInfo &device) {
  ProgramSource source{macrosOf(config, type, device), "-cl-std=CL1.2 -w"};
  const char *locator =
      config.family() == Family::Wgmma ? "wgmma_tiles" : "schedule";
  for (std::string_view name : {"elements", "problem", locator, "output"})
    source.text += include(name);
  for (std::string_view name : filesOf(config, type))
    source.text += include(name);
  if (int cap = registerCapOf(config, type); cap && device.nvidiaArch)
    source.options += concat(" -cl-nv-maxrregcount=", cap);
  source.hidesSm90a = config.family() == Family::Wgmma;
  return source;
}

ProgramSource paddingSource() {
  return {include(kPaddingFile), "-cl-std=CL1.2 -w"};
}

std::string fingerprintOf(std::string_view bytes) {
  const auto *data = reinterpret_cast<const Bytef *>(bytes.data());
  char digits[17];
  std::snprintf(digits, sizeof digits, "%08lx%08lx",
                crc32_z(0, data, bytes.size()),
                adler32_z(1, data, bytes.size()));
  return digits;
}

std::string kernelSourceHash() {
  static const std::string hash = [] {
    std::string all;
    // The tuner never times the padding.
    for (const KernelFile &file : kKernelFiles)
      all += file.name == kPaddingFile ? "" : file.text;
    return fingerprintOf(all);
  }();
  return hash;
}

std::string kernelSourceHashOn(const DeviceInfo &device) {
  if (device.nvidiaArch >= 80)
    return kernelSourceHash();
  std::string portable;
  for (std::string_view name :
       {"elements", "output", "problem", "registers", "schedule", "skinny",
        "staging", "tiled", "unstaged"})
    portable += textOf(name);
  // This text gives the same kernels as release 1's, whose hash was of all the
  // files. Results that were measured then can thus be added to.
  std::string hash = fingerprintOf(portable);
  return hash == "7b585577aae2dd23" ? "83359f2592e2119b" : hash;
}

} // namespace gemm
