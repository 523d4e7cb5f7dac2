#include "Arguments.h"

#include "Fields.h"
#include "LaunchLimits.h"
#include "Legality.h"
#include "Solutions.h"

#include "Formats/Tensile/Notation/CallLabels.h"
#include "llvm/ADT/STLExtras.h"

namespace gemm::tensile {

static std::optional<int64_t> leadingDimension(const Labels &labels,
                                               char matrix) {
  return parseInteger(labelOf(labels, lowercase(concat("ld", matrix))));
}

/// The first stride is 1, and the second the leading dimension.
static std::optional<bool> meetStrides(const Value &strides,
                                       std::optional<int64_t> ld) {
  std::optional<bool> met = true;
  for (auto [index, stride] : indexedValues(&strides)) {
    if (index > 1 || (index == 1 && !ld))
      met.reset();
    else if (stride != (index == 0 ? 1 : *ld))
      return false;
  }
  return met;
}

static std::optional<bool> meetBufferLimit(const Arguments &call,
                                           const Solution &solution,
                                           std::string_view matrices) {
  if (!llvm::all_of(matrices, [&](char matrix) {
        return leadingDimension(call.labels, matrix).has_value();
      }))
    return std::nullopt;
  Contraction type = contractionOf(call.library);
  return llvm::all_of(matrices, [&](char matrix) {
    return *leadingDimension(call.labels, matrix) <=
           mostLeadingDimension(solution.tiling, type, matrix);
  });
}

std::optional<bool> Arguments::meet(const Solution &solution,
                                    std::string_view key) const {
  const Parameters &parameters = solution.parameters;
  const Value &value = *findParameter(parameters, key);
  if (key == "WorkGroupMappingXCC") {
    // `requires` has judged all but a group of an unknown number of units.
    if (!dealsByComputeUnits(parameters) || library.device.computeUnits)
      return true;
    if (!computeUnits)
      return std::nullopt;
    return dealsEvenly(parameters, computeUnits);
  }
  if (key == "GlobalSplitU") {
    const Value *sums = findParameter(parameters, "_GlobalAccumulation");
    if (sums && *sums == Value("MultipleBuffer"))
      return true;
    std::string_view mode = labelOf(labels, label::kDeterministic);
    return mode.empty() ? std::nullopt : std::optional(!label::isOn(mode));
  }
  if (key == "_GlobalAccumulation") {
    int64_t bytes = workspacePerOutput(parameters, dialectOf(library),
                                       library.problem.compute);
    if (bytes == 0 && dialectOf(library) == Dialect::HipBlasLt &&
        !isTrue(findParameter(parameters, "StreamK")))
      return true;
    std::optional<double> workspace =
        parseDouble(labelOf(labels, label::kWorkspace));
    if (!workspace)
      return std::nullopt;
    return double(size.m) * double(size.n) * double(size.batch) *
               double(bytes) <=
           *workspace;
  }
  if (key == "AssertAlphaValue" || key == "AssertBetaValue") {
    std::optional<double> stated = parseDouble(labelOf(
        labels, key == "AssertAlphaValue" ? label::kAlpha : label::kBeta));
    return stated && numberOf(value) ? std::optional(stated == numberOf(value))
                                     : std::nullopt;
  }
  if (isStrideKey(key))
    return meetStrides(value, leadingDimension(labels, key[12]));
  if (key == "BufferLoad" || key == "BufferStore")
    return meetBufferLimit(*this, solution, key == "BufferLoad" ? "AB" : "D");
  if (auto c = leadingDimension(labels, 'C'), d = leadingDimension(labels, 'D');
      key == "AssertCEqualsD" && c && d && c != d)
    return false;
  return std::nullopt;
}

bool Arguments::allow(const Solution &solution) const {
  return (labels.empty() && !computeUnits) ||
         llvm::none_of(solution.parameters, [&](const auto &entry) {
           return unjudgedCondition(entry.first, entry.second) &&
                  meet(solution, entry.first) == false;
         });
}

bool mattersToLookup(std::string_view key, const Value &value) {
  return isOneOf(key, "_WorkspaceSizePerElemC GlobalSplitUAlgorithm "
                      "WorkGroupMappingXCCGroup StreamK "
                      "SolutionIndex") ||
         unjudgedCondition(key, value);
}

std::optional<std::string> unjudgedCondition(std::string_view key,
                                             const Value &value) {
  if (key == "AssertAlphaValue" || key == "AssertBetaValue") {
    // 0 is a value like any other; only `false` means any.
    if (value.isNull() || value == Value(false))
      return std::nullopt;
    return concat(key == "AssertAlphaValue" ? "alpha" : "beta", " is ", value);
  }
  if (!isTrue(&value) || isMultipleKey(key) || isSizeKey(key) ||
      key == "AssertMinApproxSize")
    return std::nullopt;
  if (isStrideKey(key)) {
    // BLAS callers always have a first stride of 1.
    if (llvm::all_of(indexedValues(&value), [](auto entry) {
          return entry.first == 0 && entry.second == 1;
        }))
      return std::nullopt;
    return concat("the strides of ", key[12], " are ", value);
  }
  if (key.starts_with("AssertAI")) {
    if (numberOf(value) <= 0)
      return std::nullopt;
    return concat("flops per byte, which depend on beta, meet ", key, " ",
                  value);
  }
  if (key == "AssertCEqualsD")
    return "C and D are the same buffer";
  if (key.starts_with("Assert"))
    return concat(key, ", which is not a known condition, is ", value);
  if (key == "BufferLoad" || key == "BufferStore")
    return "padded leading dimensions keep a tile's offsets under 4 GiB";
  if (key == "_GlobalAccumulation")
    return "the workspace is large enough";
  if (key == "WorkGroupMappingXCC" && numberOf(value) > 1)
    return concat("the GPU's compute units are a multiple of ", value);
  if (key == "GlobalSplitU" && numberOf(value) > 1)
    return "deterministic mode is off, unless partial sums go to separate "
           "buffers";
  return std::nullopt;
}

/// Whether `narrow` repeats each condition of `wide` whose key has `prefix`.
static bool repeatsConditions(const Parameters &wide, const Parameters &narrow,
                              std::string_view prefix) {
  return llvm::all_of(wide, [&](const auto &entry) {
    const auto &[key, value] = entry;
    if (!key.starts_with(prefix) || !unjudgedCondition(key, value))
      return true;
    const Value *other = findParameter(narrow, key);
    return other &&
           unjudgedCondition(key, *other) == unjudgedCondition(key, value);
  });
}

bool assertsNoMore(const Parameters &wide, const Parameters &narrow) {
  return repeatsConditions(wide, narrow, "Assert");
}

bool asksNoMore(const Parameters &wide, const Parameters &narrow) {
  constexpr const char *kWorkspace = "_WorkspaceSizePerElemC";
  return repeatsConditions(wide, narrow, "") &&
         positiveParameter(wide, kWorkspace, 0) <=
             positiveParameter(narrow, kWorkspace, 0);
}

} // namespace gemm::tensile
