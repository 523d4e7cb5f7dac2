// The walk that turns rules into statements, whatever the language.

#ifndef GEMM_TARGET_RULEWRITER_H
#define GEMM_TARGET_RULEWRITER_H

#include "gemm/Model/Library.h"

namespace gemm {

/// Fails with advice unless `library` has rules to write.
Status checkHasSelector(const Library &library);

/// Rules are written twice, so that selecting pays nothing for ranking.
enum class Purpose { Select, Rank };

/// A rule that answers returns; one that does not falls out of its block.
class RuleWriter {
public:
  virtual ~RuleWriter() = default;

  void write(const Rules &rules);

protected:
  using Search = std::variant<const Exact *, const Cheapest *, const Nearest *>;

  struct Branch {
    /// Empty for the final `else`.
    std::string condition;
    std::function<void()> writeBody;
  };

  virtual std::string spell(const Expr &expr) = 0;
  virtual std::string spell(const Constraint &constraint) = 0;
  /// Stores `value` in a new variable, and returns its name.
  virtual std::string bind(const std::string &value) = 0;

  virtual void writePick(const Pick &pick) = 0;
  virtual void writeSearch(const Search &search) = 0;
  /// One chain of `if`, `else if` and `else`.
  virtual void writeBranches(std::span<const Branch> branches) = 0;
  /// The rules inside a branch.
  virtual void writeNested(const Rules &rules) { write(rules); }

private:
  void writeRange(const Range &range);
  void writeCases(const std::string &subject, std::span<const int64_t> bounds,
                  std::span<const Rules> cases);
};

} // namespace gemm

#endif // GEMM_TARGET_RULEWRITER_H
