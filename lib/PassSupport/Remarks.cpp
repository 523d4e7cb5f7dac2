#include "PassSupport/Remarks.h"

#include "gemm/Transforms/LibraryPass.h"

using namespace mlir;

namespace gemm {

void emitPassRemark(StringRef pass, Operation *op, const PassRemark &remark) {
  auto symbol = isa<SymbolOpInterface>(op)
                    ? cast<SymbolOpInterface>(op)
                    : op->getParentOfType<SymbolOpInterface>();
  auto options = remark::RemarkOpts::name(remark.name).category(pass);
  if (symbol && symbol.getNameAttr())
    options = options.function(symbol.getName());
  auto start = remark.kind == PassRemark::RemarkPassed   ? remark::passed
               : remark.kind == PassRemark::RemarkMissed ? remark::missed
                                                         : remark::analysis;
  if (remark::detail::InFlightRemark structured =
          start(op->getLoc(), options)) {
    structured << remark.text;
    for (const remark::detail::Remark::Arg &metric : remark.metrics)
      structured << metric;
  } else if (auto library = dyn_cast<LibraryOp>(op); remark.showsUnasked) {
    (library ? libraryRemark(library) : emitRemark(op->getLoc()))
        << remark.text;
  }
}

} // namespace gemm
