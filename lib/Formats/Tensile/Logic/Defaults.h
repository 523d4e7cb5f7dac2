// The values that Tensile gives to the keys that a solution leaves out.

#ifndef GEMM_LIB_FORMATS_TENSILE_LOGIC_DEFAULTS_H
#define GEMM_LIB_FORMATS_TENSILE_LOGIC_DEFAULTS_H

#include "gemm/Model/Value.h"

namespace gemm::tensile {

/// Whether leaving the key out would mean the same, to Tensile and to
/// hipBLASLt's fork. Newer files spell out keys that older ones lack.
bool isDefault(std::string_view key, const Value &value);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_LOGIC_DEFAULTS_H
