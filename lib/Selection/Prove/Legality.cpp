#include "Selection/Prove/Legality.h"

#include "gemm/Selection/Check.h"

#include <set>

namespace gemm {

static void guardPicks(Rules &rules, const std::set<const Rule *> &doubtful) {
  for (Rule &rule : rules) {
    if (doubtful.contains(&rule))
      rule.getIf<Pick>()->ifLegal = true;
    for (Rules &child : rule.children())
      guardPicks(child, doubtful);
  }
}

Status ensureLegal(Library &library) {
  std::set<const Rule *> doubtful;
  for (const Violation &violation : checkRules(library)) {
    if (violation.kind != Violation::Kind::Illegal)
      continue;
    if (violation.size)
      return Error{violation.describe(library) +
                   "; --gemm-check-rules lists every fault"};
    doubtful.insert(violation.rule);
  }
  if (library.selector)
    guardPicks(*library.selector, doubtful);
  return {};
}

} // namespace gemm
