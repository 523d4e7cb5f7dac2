// Libraries that stand for another project's logic file.

#ifndef GEMM_LIB_MODEL_IMPORTEDLOGIC_H
#define GEMM_LIB_MODEL_IMPORTEDLOGIC_H

#include "gemm/Model/Library.h"

namespace gemm {

/// Whether the library was read from logic that another run time follows. Its
/// rules keep their shape, so that the file can be written back.
///
/// A format NAME keeps what else the file held as metadata `NAME.ITEM`, and the
/// kind of file as `NAME_form`. The form "benchmark" is results, not logic.
bool isImportedLogic(const Parameters &metadata);

/// A key of the metadata. The solutions are choices within another library,
/// which serves the sizes that the rules leave unanswered.
inline constexpr const char *kHasOwnFallback = "has_own_fallback";

/// Rules that an imported file holds but that its run time ignores; or null.
/// They stand last, under a condition that never holds.
const Rules *inactiveRulesOf(const Library &library);

} // namespace gemm

#endif // GEMM_LIB_MODEL_IMPORTEDLOGIC_H
