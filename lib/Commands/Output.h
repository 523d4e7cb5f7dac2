// What several commands print.

#ifndef GEMM_LIB_COMMANDS_OUTPUT_H
#define GEMM_LIB_COMMANDS_OUTPUT_H

#include "gemm/Selection/Efficiency.h"
#include "llvm/Support/JSON.h"

namespace gemm {

/// Users' text as JSON, which must be valid UTF-8.
llvm::json::Value jsonText(const std::string &text);

/// Writes the one value that `write` makes to standard output.
Status printJson(llvm::function_ref<void(llvm::json::OStream &)> write);

/// Adds the attributes m, n, k and batch.
void writeSize(llvm::json::OStream &json, const Size &size);

/// "412 leaves, 3 exact entries".
std::string describe(const RuleCounts &counts);

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_OUTPUT_H
