// What a choice depends on besides its size and type.

#ifndef GEMM_MODEL_LABELS_H
#define GEMM_MODEL_LABELS_H

#include "gemm/Support/Result.h"

#include <map>
#include <string>

namespace gemm {

/// Values by name, such as `epilogue=gelu` or `alignment=16`. There is a
/// library for each combination that was measured. The user declares labels;
/// they are never guessed.
using Labels = std::map<std::string, std::string, std::less<>>;

/// Holds the name of an element type that `ElementType` lacks, such as int4.
inline constexpr const char *kTypeLabel = "type";

/// One name for the element types of A and B: "f16", "f8bf8" or "i4_f16".
std::string nameOfInputs(const std::string &a, const std::string &b);

/// Empty if there is no such label.
std::string_view labelOf(const Labels &labels, std::string_view name);

/// "alignment=16, epilogue=gelu".
std::string describe(const Labels &labels);

/// Adds the label that `text` gives as NAME=VALUE.
Status addLabel(Labels &labels, std::string_view text);

} // namespace gemm

#endif // GEMM_MODEL_LABELS_H
