// A leaf of an installed library's tree, as libraries.

#ifndef GEMM_LIB_FORMATS_TENSILE_INSTALLED_PACKEDTABLE_H
#define GEMM_LIB_FORMATS_TENSILE_INSTALLED_PACKEDTABLE_H

#include "PackedFile.h"

#include "gemm/Model/Library.h"

namespace gemm::tensile {

/// What holds on the way to a leaf.
struct PackedScope {
  Device device;
  std::optional<bool> isApu;
  std::string perfMetric = "DeviceEfficiency";
  /// Keys of the problem type that the solutions may leave unsaid.
  Value::Map typeKeys;
  /// Predicates on sizes.
  std::vector<const Value *> region;
};

/// One library for each problem type among the leaf's solutions. They have no
/// names yet.
Result<std::vector<Library>>
readPackedTable(const Value &leaf, const PackedScope &scope, PackedFile &file);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_INSTALLED_PACKEDTABLE_H
