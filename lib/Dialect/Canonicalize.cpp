#include "Model/ImportedLogic.h"
#include "ModelParts.h"
#include "Selection/Prove/ProofBudget.h"
#include "gemm/Selection/Simplify.h"

using namespace mlir;

namespace gemm {

// Whether a branch can be reached depends on every test above it, so the whole
// selector is simplified at once.
LogicalResult SelectorOp::canonicalize(SelectorOp op,
                                       PatternRewriter &rewriter) {
  if (isImportedLogic(readMetadata(op.getParentOp())))
    return failure();
  std::vector<Solution> solutions;
  for (SolutionOp solution : op.getParentOp().getOps<SolutionOp>())
    solutions.push_back(readSolution(solution));
  ProofBudget budget;
  Rules rules = readRules(op), simpler = simplifyRules(rules, solutions);
  if (simpler == rules)
    return failure();
  replaceRules(rewriter, op, simpler, solutions);
  return success();
}

} // namespace gemm
