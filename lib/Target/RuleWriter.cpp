#include "gemm/Target/RuleWriter.h"

#include "gemm/Support/Text.h"

namespace gemm {

Status checkHasSelector(const Library &library) {
  if (library.selector)
    return {};
  return Error{concat("library ", quote(library.name),
                      " has no selector; build one with gemm-select build")};
}

void RuleWriter::write(const Rules &rules) {
  for (const Rule &rule : rules)
    rule.visit([&](const Pick &pick) { writePick(pick); },
               [&](const Range &range) { writeRange(range); },
               [&](const When &when) {
                 writeBranches(std::array{Branch{
                     spell(when.condition), [&] { writeNested(when.body); }}});
               },
               [&](const auto &search) { writeSearch(&search); });
}

void RuleWriter::writeRange(const Range &range) {
  // Spelling a subject defines its helpers, which would go unused.
  if (range.bounds.empty())
    return write(range.cases.front());
  std::string subject = spell(range.subject);
  if (range.subject.kind() != Expr::Kind::Dim && range.bounds.size() > 1)
    subject = bind(subject);
  writeCases(subject, range.bounds, range.cases);
}

// A few cases read best as a chain; more are halved first, for speed.
void RuleWriter::writeCases(const std::string &subject,
                            std::span<const int64_t> bounds,
                            std::span<const Rules> cases) {
  constexpr size_t kLongestChain = 4;
  if (bounds.empty())
    return writeNested(cases.front());
  auto within = [&](size_t index) {
    return index < bounds.size() ? concat(subject, " <= ", bounds[index]) : "";
  };
  if (bounds.size() <= kLongestChain) {
    std::vector<Branch> chain;
    chain.reserve(cases.size());
    for (size_t index = 0; index < cases.size(); ++index)
      chain.push_back(
          {within(index), [&, index] { writeNested(cases[index]); }});
    return writeBranches(chain);
  }
  size_t middle = bounds.size() / 2;
  auto writeLower = [&] {
    writeCases(subject, bounds.first(middle), cases.first(middle + 1));
  };
  auto writeUpper = [&] {
    writeCases(subject, bounds.subspan(middle + 1), cases.subspan(middle + 1));
  };
  writeBranches(
      std::array{Branch{within(middle), writeLower}, Branch{"", writeUpper}});
}

} // namespace gemm
