// MLIR attributes among a solution's parameters.

#ifndef GEMM_LIB_MODEL_ATTRIBUTETEXT_H
#define GEMM_LIB_MODEL_ATTRIBUTETEXT_H

#include "gemm/Model/Value.h"

namespace gemm {

/// An attribute that is no plain value is held as a map from this key to its
/// text. It thus passes through every format, and needs no dialect on the way.
inline constexpr const char *kAttributeKey = "mlir.attribute";

/// Null unless `value` is such a map.
inline const std::string *attributeTextOf(const Value &value) {
  const Value *text = value.find(kAttributeKey);
  return text ? text->getIf<std::string>() : nullptr;
}

/// The same, for a parameter that the user has named as an attribute. Results
/// hold only text, so there the `#` of a dialect's attribute is enough.
inline const std::string *statedAttributeTextOf(const Value &value) {
  const auto *text = value.getIf<std::string>();
  return text && text->starts_with('#') ? text : attributeTextOf(value);
}

} // namespace gemm

#endif // GEMM_LIB_MODEL_ATTRIBUTETEXT_H
