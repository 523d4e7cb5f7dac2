#include "gemm/Dialect/Model.h"
#include "gemm/Selection/Simplify.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;

namespace gemm {

// Whether a branch can be reached depends on every test above it, so the whole
// selector is simplified at once.
LogicalResult SelectorOp::canonicalize(SelectorOp op,
                                       PatternRewriter &rewriter) {
  // Imported logic keeps what its run time never reaches, to be written back.
  if (op.getParentOp().getMetadata())
    return failure();
  std::vector<Solution> solutions;
  for (SolutionOp solution : op.getParentOp().getOps<SolutionOp>())
    solutions.push_back(readSolution(solution));
  Rules rules = readRules(op), simpler = simplifyRules(rules, solutions);
  if (simpler == rules)
    return failure();
  while (!op.getBody()->empty())
    rewriter.eraseOp(&op.getBody()->back());
  rewriter.setInsertionPointToStart(op.getBody());
  buildRules(rewriter, op.getLoc(), simpler, solutions);
  return success();
}

} // namespace gemm
