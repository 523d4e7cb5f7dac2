// The features that Tensile's decision trees test.

#ifndef GEMM_LIB_FORMATS_TENSILE_LOGIC_FEATURES_H
#define GEMM_LIB_FORMATS_TENSILE_LOGIC_FEATURES_H

#include "Formats/Tensile/Yaml/Yaml.h"

#include "gemm/Model/Expr.h"

namespace gemm::tensile {

/// A function of one whole number, which Tensile computes in single precision.
struct Feature {
  enum class Kind {
    /// count
    Extent,
    /// ceil(count * scale) * factor
    Waves,
    /// count * scale / ceil(count * scale)
    Granularity
  };

  Kind kind = Kind::Extent;
  Expr count;
  /// One over a whole number.
  float scale = 1;
  float factor = 1;

  static Result<Feature> read(const Document &document, const Value &node);

  float at(int64_t count) const;
  /// For a feature that never falls: the last count at which it is at most
  /// `threshold`, or 0.
  int64_t lastCountUpTo(float threshold) const;
  /// For a granularity: where it is at most `threshold`.
  Constraint isUpTo(float threshold) const;
};

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_LOGIC_FEATURES_H
