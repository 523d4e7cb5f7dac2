// Which configurations can be built, and which sizes they can compute.

#include "Geometry.h"

#include "gemm/Support/Text.h"

#include <bit>

namespace gemm {
namespace {

/// The partial sums of a split GEMM stay within this.
constexpr int64_t kWorkspaceBytes = int64_t{128} << 20;

Status requireMultiple(std::string_view what, int64_t value,
                       std::string_view ofWhat, int64_t factor) {
  if (value % factor == 0)
    return {};
  return Error{
      concat(what, " (", value, ") must be a multiple of ", ofWhat,
             ofWhat.empty() ? concat(factor) : concat(" (", factor, ")"))};
}

Status requireMultiple(const KernelConfig &config, std::string_view parameter,
                       std::string_view factor) {
  return requireMultiple(parameter, config.get(parameter), factor,
                         config.get(factor));
}

Status requireMultiple(const KernelConfig &config, std::string_view parameter,
                       int64_t factor) {
  return requireMultiple(parameter, config.get(parameter), "", factor);
}

Status requireAtMost(std::string_view what, int64_t value, int64_t most) {
  if (value <= most)
    return {};
  return Error{concat(what, " must be at most ", most, ", not ", value)};
}

Status checkWidths(const KernelConfig &config) {
  for (const char *width : {"load_a", "load_b", "vector_width"})
    if (config.has(width) && !std::has_single_bit(unsigned(config.get(width))))
      return Error{concat(width, " must be 1, 2, 4, 8 or 16")};
  return {};
}

Status checkItems(const KernelConfig &config) {
  GEMM_TRY(checkWidths(config));
  GEMM_TRY(requireMultiple(config, "tile_m", "item_m"));
  GEMM_TRY(requireMultiple(config, "tile_n", "item_n"));
  return requireAtMost("item_m * item_n",
                       config.get("item_m") * config.get("item_n"), 512);
}

Status checkTiled(const KernelConfig &config, const ProblemType &type) {
  GEMM_TRY(checkItems(config));
  GEMM_TRY(requireMultiple(config, "item_m", "vector_width"));
  if (config.get("local_buffers") == 0) {
    for (const char *unused : {"load_a", "load_b", "slices"})
      if (config.get(unused) != 1)
        return Error{concat(unused, " must be 1 when local_buffers is 0")};
    return {};
  }
  GEMM_TRY(requireMultiple("tile_k", config.tileK(), "2 * slices",
                           2 * config.get("slices")));
  int depth = config.tileK() / config.get("slices");
  // A step is unrolled whole.
  GEMM_TRY(requireAtMost("tile_k / slices", depth, 128));
  for (const OperandAccess &access : accessesOf(config, type))
    GEMM_TRY(requireMultiple(access.alongK() ? "tile_k / slices" : "the tile",
                             access.alongK() ? depth : access.tileLanes,
                             "the load width", access.width));
  return {};
}

Status checkSkinny(const KernelConfig &config, const ProblemType &type) {
  GEMM_TRY(checkItems(config));
  GEMM_TRY(requireMultiple(config, "tile_k", "item_k"));
  auto [a, b] = accessesOf(config, type);
  GEMM_TRY(requireMultiple(config, a.alongK() ? "item_k" : "item_m", "load_a"));
  return requireMultiple(config, b.alongK() ? "item_k" : "item_n", "load_b");
}

Status checkMma(const KernelConfig &config, const ProblemType &type,
                const DeviceInfo &device) {
  int bytes = bytesOf(type.input);
  if (device.nvidiaArch < (bytes == 2 ? 80 : 90))
    return Error{concat("the mma family needs an NVIDIA GPU, ",
                        bytes == 2 ? "Ampere" : "Hopper", " or later, in ",
                        nameOf(type.input))};
  GEMM_TRY(checkWidths(config));
  for (const char *load : {"load_a", "load_b"})
    GEMM_TRY(requireAtMost(concat(load, " in ", nameOf(type.input)),
                           config.get(load), 16 / bytes));
  int depth = bytes == 2 ? 16 : 8;
  GEMM_TRY(requireMultiple(config, "warp_m", 16));
  GEMM_TRY(requireMultiple(config, "warp_n", 8));
  GEMM_TRY(requireMultiple(config, "tile_m", "warp_m"));
  GEMM_TRY(requireMultiple(config, "tile_n", "warp_n"));
  GEMM_TRY(requireMultiple("tile_k", config.tileK(), concat(depth, " * slices"),
                           depth * config.get("slices")));
  // The sums of wider types are doubles.
  return requireAtMost("warp_m * warp_n",
                       config.get("warp_m") * config.get("warp_n"),
                       bytes == 2 ? 4096 : 2048);
}

Status checkWgmma(const KernelConfig &config, const ProblemType &type,
                  const DeviceInfo &device) {
  if (bytesOf(type.input) != 2)
    return Error{"the wgmma family takes only f16 and bf16"};
  if (device.nvidiaArch != 90)
    return Error{"the wgmma family needs an NVIDIA Hopper GPU"};
  // Earlier assemblers make a tensor map's strides 16 times too large.
  if (nvidiaReleaseOf(device) < 555)
    return Error{
        concat("the wgmma family needs driver 555 (CUDA 12.5) or later, not ",
               device.driver)};
  if (config.tileK() != 64)
    return Error{"tile_k must be 64 in the wgmma family"};
  int warpgroups = config.get("warpgroups");
  if (isSwapped(config) && config.tileN() % (64 * warpgroups) != 0)
    return Error{
        concat("tile_m or tile_n must be a multiple of 64 * warpgroups (",
               64 * warpgroups, ")")};
  GEMM_TRY(requireMultiple(config, "tile_m", 8));
  GEMM_TRY(requireMultiple(config, "tile_n", 8));
  GEMM_TRY(requireAtMost("tile_m", config.tileM(), 256));
  GEMM_TRY(requireAtMost("tile_n", config.tileN(), 256));
  if (!borrowsRegisters(config))
    return {};
  if (config.get("residents") > 1 || warpgroups != 2)
    return Error{"so large a tile needs 2 warpgroups and 1 resident"};
  return requireAtMost("tile_m * tile_n", config.tileM() * config.tileN(),
                       256 * 192);
}

Status checkFamily(const KernelConfig &config, const ProblemType &type,
                   const DeviceInfo &device) {
  switch (config.family()) {
  case Family::Tiled:
    return checkTiled(config, type);
  case Family::Skinny:
    return checkSkinny(config, type);
  case Family::Mma:
    return checkMma(config, type, device);
  case Family::Wgmma:
    return checkWgmma(config, type, device);
  }
  return {};
}

Status checkFused(const KernelConfig &config, const ProblemType &type,
                  const DeviceInfo &device) {
  if (config.splitK() == 1)
    return Error{"fused needs a split_k above 1"};
  if (device.nvidiaArch < 70)
    return Error{"fused needs an NVIDIA GPU, Volta or later"};
  return requireMultiple("the work-group size", workGroupSizeOf(config, type),
                         "", 32);
}

int64_t tilesThatFitWorkspace(const KernelConfig &config,
                              const ProblemType &type) {
  return kWorkspaceBytes / bytesOf(type.compute) / config.splitK() /
         config.tileM() / config.tileN();
}

} // namespace

Status checkSupported(const ProblemType &type, const DeviceInfo &device) {
  using enum ElementType;
  ElementType element = type.input;
  if (element != F16 && element != BF16 && element != F32 && element != F64)
    return Error{concat("there are no kernels for ", nameOf(element),
                        "; use f16, bf16, f32 or f64")};
  ProblemType usual = ProblemType::of(element);
  if (type.output != usual.output || type.compute != usual.compute)
    return Error{concat("the kernels for ", nameOf(element), " add up in ",
                        nameOf(usual.compute), " and write ",
                        nameOf(usual.output), ", not ", nameOf(type.compute),
                        " and ", nameOf(type.output))};
  if (element == F64 && !device.hasDouble)
    return Error{concat(device.name, " has no f64 arithmetic")};
  return {};
}

Status KernelConfig::check(const ProblemType &type,
                           const DeviceInfo &device) const {
  GEMM_TRY(checkSupported(type, device));
  GEMM_TRY(checkFamily(*this, type, device));
  if (get("fused"))
    GEMM_TRY(checkFused(*this, type, device));
  if (splitK() > 1 && tilesThatFitWorkspace(*this, type) == 0)
    return Error{"split_k is too large for this tile"};
  GEMM_TRY(requireAtMost("the work-group size", workGroupSizeOf(*this, type),
                         device.maxWorkGroupSize));
  return requireAtMost("local memory, in bytes,", localBytesOf(*this, type),
                       device.localBytes);
}

Constraint KernelConfig::requirement(const ProblemType &type) const {
  std::vector<Constraint> terms;
  auto [a, b] = accessesOf(*this, type);
  if (a.contiguous == b.contiguous) {
    terms.push_back(Constraint::multipleOf(Dim::K, std::max(a.width, b.width)));
  } else {
    terms.push_back(Constraint::multipleOf(a.contiguous, a.width));
    terms.push_back(Constraint::multipleOf(b.contiguous, b.width));
  }
  if (splitK() > 1)
    terms.push_back(Constraint::compare(
        ceilDiv(Dim::M, tileM()) * ceilDiv(Dim::N, tileN()) * Dim::Batch,
        Relation::LessEqual, tilesThatFitWorkspace(*this, type)));
  return Constraint::all(std::move(terms));
}

} // namespace gemm
