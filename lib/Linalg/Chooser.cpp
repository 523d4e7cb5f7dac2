#include "Chooser.h"

#include "gemm/Selection/Check.h"
#include "gemm/Selection/Specialize.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/StringExtras.h"

#include "mlir/IR/SymbolTable.h"
#include <set>

using namespace mlir;

namespace gemm {

Chooser::Chooser(std::span<const Library> libraries, Router router,
                 Labels labels, SizeRegion promised)
    : libraries(libraries), router(std::move(router)),
      labels(std::move(labels)), promised(std::move(promised)) {}

std::vector<CallKind> Chooser::kindsServing(const GemmForm &form) const {
  Labels all = form.labels;
  all.insert(labels.begin(), labels.end());
  const ProblemType &type = form.type;
  if (all.contains(kTypeLabel))
    return {{{.transA = type.transA, .transB = type.transB}, all}};
  // Linalg writes f16 with f32 sums as an f32 result, to be truncated later.
  return {{{type.input, type.output, {}, type.transA, type.transB}, all},
          {{type.input, {}, type.output, type.transA, type.transB}, all}};
}

static std::string describeLibraries(std::span<const Library> libraries) {
  constexpr size_t kMostShown = 4;
  if (libraries.empty())
    return "put one in the module, or name a file with library=FILE";
  std::vector<std::string> texts;
  for (const Library &library :
       libraries.first(std::min(libraries.size(), kMostShown)))
    texts.push_back(concat(quote(library.name),
                           library.selector ? " is for " + library.typeName()
                                            : " has no selector"));
  return join(texts, ", ") + (libraries.size() > kMostShown ? ", ..." : "");
}

Result<std::vector<const Router::Stage *>>
Chooser::candidatesFor(const GemmForm &form) {
  std::vector<CallKind> kinds = kindsServing(form);
  std::vector<const Router::Stage *> candidates;
  std::set<std::string> devices;
  for (const CallKind &kind : kinds)
    for (const Router::Stage *each : router.candidatesFor(kind)) {
      if (!each->rules().selector || std::ranges::count(candidates, each))
        continue;
      candidates.push_back(each);
      if (const std::string &device = each->applicability.device;
          !device.empty())
        devices.insert(quote(device));
    }
  if (candidates.empty()) {
    Library wanted;
    wanted.problem = form.type;
    wanted.labels = kinds.front().labels;
    std::string type = wanted.typeName();
    wanted.labels.erase(kTypeLabel);
    return Error{concat(
        "no library is for ", type, wanted.labels.empty() ? "" : " with ",
        describe(wanted.labels), "; ", describeLibraries(libraries))};
  }
  if (devices.size() > 1)
    return Error{concat("its libraries are for the devices ",
                        llvm::join(devices, ", "),
                        "; choose one with device=NAME")};
  for (const Router::Stage *each : candidates)
    if (const Labels &first = candidates.front()->rules().labels,
        &own = each->rules().labels;
        own != first)
      return Error{concat("its libraries are for ", quote(describe(first)),
                          " and for ", quote(describe(own)),
                          "; choose with labels=NAME=VALUE")};
  return candidates;
}

std::vector<Consultation>
Chooser::consult(const GemmOp &gemm,
                 std::span<const Router::Stage *const> all) {
  SizeRegion region = gemm.region();
  // A promise that the op's static extents rule out is not about this op.
  if (SizeRegion narrow = region.where(promised.asConstraint());
      !narrow.isEmpty())
    region = narrow;

  std::vector<Consultation> consultations;
  for (const Router::Stage *stage : all) {
    const Library &library = stage->rules();
    auto [entry, isNew] =
        specialized.try_emplace({stage, region.asConstraint().str()});
    if (isNew)
      entry->second =
          specializeRules(*library.selector, library.solutions, region);
    if (referencedSolutions(entry->second).empty())
      continue;
    consultations.push_back({stage, region, &entry->second});
    if (stage == all.back() ||
        region.where(unansweredBy(*library.selector, library.solutions))
            .isEmpty())
      break;
  }
  return consultations;
}

Result<Plan> Chooser::planFor(const GemmOp &gemm) {
  GEMM_TRY_ASSIGN(std::vector<const Router::Stage *> candidates,
                  candidatesFor(gemm.form));
  if (!gemm.size().inDomain())
    return Error{concat("its extents are not all from 1 to ", kMaxExtent)};
  Plan plan{gemm};
  if (gemm.isDynamic()) {
    // MLIR refuses a call from inside an op that might be a symbol table.
    if (!SymbolTable::getNearestSymbolTable(gemm.op))
      return Error{"it is dynamic, and inside an op of an unregistered "
                   "dialect, from where no selector can be called"};
    plan.consultations = consult(gemm, candidates);
  } else {
    for (const CallKind &kind : kindsServing(gemm.form))
      if (!plan.route.library)
        plan.route = router.routeAsStated(
            {.type = kind.type, .size = gemm.size(), .labels = kind.labels});
  }
  if (plan.route.library || !plan.consultations.empty())
    return plan;
  return Error{concat("library ", quote(candidates.front()->rules().name),
                      " has no solution for ",
                      gemm.isDynamic() ? "any size that it can have"
                                       : gemm.size().str())};
}

Result<Plan> Chooser::planFor(Operation *op, Widening widening) {
  Result<GemmOp> gemm = GemmOp::match(op, widening);
  Result<Plan> plan = gemm.ok() ? planFor(*gemm) : gemm.error();
  if (plan.ok() || widening == Widening::AsWritten)
    return plan;
  // A kernel for the widened operands is right too.
  Result<Plan> widened = planFor(op, Widening::AsWritten);
  return widened.ok() ? widened : plan;
}

} // namespace gemm
