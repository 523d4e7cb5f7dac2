// Decides as the interpreter does, at about the speed of generated code.

#ifndef GEMM_MODEL_EVALUATOR_H
#define GEMM_MODEL_EVALUATOR_H

#include "gemm/Model/Library.h"

#include <memory>

namespace gemm {

struct FlatRules;

/// A selector compiled once, for callers that ask about many sizes. `select` in
/// Interpreter.h defines the answers. Any number of threads may share one.
class Evaluator {
public:
  /// `library` must outlive the evaluator, and must not change meanwhile.
  explicit Evaluator(const Library &library);

  struct Decision {
    SolutionId solution = kNoSolution;
    /// The size of the exact entry or the table row that answered, if one did.
    const Size *row = nullptr;
  };
  Decision decide(const Size &size) const;

  SolutionId select(const Size &size) const { return decide(size).solution; }

  /// As `rankSolutions` in Interpreter.h.
  std::vector<Decision> rank(const Size &size, size_t count) const;

private:
  std::shared_ptr<const FlatRules> flat;
};

} // namespace gemm

#endif // GEMM_MODEL_EVALUATOR_H
