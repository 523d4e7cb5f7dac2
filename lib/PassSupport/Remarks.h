// How passes say what they did.

#ifndef GEMM_LIB_PASSSUPPORT_REMARKS_H
#define GEMM_LIB_PASSSUPPORT_REMARKS_H

#include "mlir/IR/Remarks.h"

namespace gemm {

struct PassRemark {
  using enum mlir::remark::RemarkKind;
  mlir::remark::RemarkKind kind;
  /// For tools to match on, such as "Pruned". It must be a literal.
  llvm::StringRef name;
  std::string text;
  /// The figures in the text, by name.
  std::vector<mlir::remark::detail::Remark::Arg> metrics = {};
  /// Whether it is shown as a plain diagnostic when the remark engine has not
  /// been asked for it.
  bool showsUnasked = false;
};

/// Hands `remark` to MLIR's remark engine, with the flag of the pass as its
/// category, and the symbol that `op` is or is in as its function.
void emitPassRemark(llvm::StringRef pass, mlir::Operation *op,
                    const PassRemark &remark);

} // namespace gemm

#endif // GEMM_LIB_PASSSUPPORT_REMARKS_H
