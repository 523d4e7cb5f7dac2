// What hipBLASLt's kernels do besides a GEMM, such as adding a bias.

#ifndef GEMM_LIB_FORMATS_TENSILE_LOGIC_CALLFEATURES_H
#define GEMM_LIB_FORMATS_TENSILE_LOGIC_CALLFEATURES_H

#include "Contraction.h"

#include "gemm/Model/Labels.h"

namespace gemm::tensile {

/// Sorted. Without a list, a bias may have any of the problem's own types.
std::vector<std::string> biasTypesOf(const Value &typeMap, Dialect dialect);
/// Unlike the other keys, this one is on unless it is stated.
bool takesUserArguments(const Value &typeMap);

/// The features that a problem type's map turns on.
class CallFeatures {
public:
  /// `typeMap` may be null.
  CallFeatures(const Value *typeMap, Dialect dialect);

  /// The keys of a problem type that a solution's name shows by its suffixes.
  static Value::Map keysInName(std::string_view name);

  /// Those of kernels that are known only to have served this call.
  static Value::Map keysFor(const Labels &call);

  /// Whether a call with these labels may use such kernels.
  bool serve(const Labels &call) const;
  /// As in "_Bias_SAV". hipBLASLt asks logic with shorter ones first.
  const std::string &suffixes() const { return spelling; }
  /// Equal for features that serve the same calls.
  std::string str() const;

private:
  /// By label, the values that are served. None stands for all.
  std::map<std::string_view, std::vector<std::string>> offered;
  std::string spelling;
};

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_LOGIC_CALLFEATURES_H
