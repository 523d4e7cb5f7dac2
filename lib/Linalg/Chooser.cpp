#include "Chooser.h"

#include "Transforms/Remarks.h"
#include "gemm/Conversion/Dispatch.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Linalg/Passes.h"
#include "gemm/Model/TilingFields.h"
#include "gemm/Selection/Check.h"
#include "gemm/Selection/Specialize.h"
#include "gemm/Support/Text.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace mlir;

namespace gemm {

static constexpr StringLiteral kFallbackAttr = "gemm.fallback";

static void setChoice(Operation *op, const Library &library,
                      const Solution &solution) {
  Parameters choice{{"library", library.name},
                    {"name", solution.name},
                    {"parameters", Value::Map(solution.parameters.begin(),
                                              solution.parameters.end())}};
  for (TilingField field : kTilingFields)
    choice.emplace(field.name, solution.tiling.*field.member);
  op->setDiscardableAttr(kChoiceAttr, toAttribute(op->getContext(), choice));
}

static void reportChoice(Operation *op, const std::string &text,
                         std::vector<remark::detail::Remark::Arg> metrics) {
  emitPassRemark(
      "gemm-select-linalg", op,
      {PassRemark::RemarkPassed, "Chosen", text, std::move(metrics)});
}

Chooser::Chooser(std::span<const Library> libraries, Router router,
                 Labels labels, SizeRegion promised)
    : libraries(libraries), router(std::move(router)),
      labels(std::move(labels)), promised(std::move(promised)) {}

/// The types whose libraries can serve an op of `type`, the better first.
/// Linalg writes f16 with f32 sums as an f32 result, to be truncated later.
static std::array<TypePattern, 2> typesServing(const ProblemType &type) {
  return {{{type.input, type.output, {}, type.transA, type.transB},
           {type.input, {}, type.output, type.transA, type.transB}}};
}

static std::string describeLibraries(std::span<const Library> libraries) {
  constexpr size_t kMostShown = 4;
  if (libraries.empty())
    return "put one in the module, or name a file with library=FILE";
  std::vector<std::string> texts;
  for (const Library &library :
       libraries.first(std::min(libraries.size(), kMostShown)))
    texts.push_back(concat(quote(library.name),
                           library.selector ? " is for " + library.problem.str()
                                            : " has no selector"));
  return join(texts, ", ") + (libraries.size() > kMostShown ? ", ..." : "");
}

Status Chooser::choose(Operation *op) {
  if (op->hasAttr(kChoiceAttr) || op->hasAttr(kFallbackAttr))
    return {};
  GEMM_TRY_ASSIGN(LinalgGemm gemm, LinalgGemm::match(op));
  std::vector<Router::Candidate> candidates;
  std::set<std::string> devices;
  for (const TypePattern &type : typesServing(gemm.type()))
    for (const Router::Candidate &each : router.candidatesFor({type, labels})) {
      if (!each.stage->rules().selector ||
          std::ranges::count(candidates, each.stage, &Router::Candidate::stage))
        continue;
      candidates.push_back(each);
      if (const std::string &device = each.stage->applicability.device;
          !device.empty())
        devices.insert(quote(device));
    }
  if (candidates.empty())
    return Error{concat("no library is for ", gemm.type(),
                        labels.empty() ? "" : " with " + describe(labels), "; ",
                        describeLibraries(libraries))};
  if (!gemm.size().inDomain())
    return Error{concat("its extents are not all from 1 to ", kMaxExtent)};
  if (devices.size() > 1)
    return Error{concat("its libraries are for the devices ",
                        llvm::join(devices, ", "),
                        "; choose one with device=NAME")};
  for (const Router::Candidate &each : candidates)
    if (const Labels &first = candidates.front().stage->rules().labels,
        &own = each.stage->rules().labels;
        own != first)
      return Error{concat("its libraries are for ", quote(describe(first)),
                          " and for ", quote(describe(own)),
                          "; choose with labels=NAME=VALUE")};
  if (gemm.isDynamic() ? branch(op, gemm, candidates) : annotate(op, gemm))
    return {};
  return Error{concat("library ", quote(candidates.front().stage->rules().name),
                      " has no solution for ",
                      gemm.isDynamic() ? "any size that it can have"
                                       : gemm.size().str())};
}

bool Chooser::annotate(Operation *op, const LinalgGemm &gemm) {
  for (const TypePattern &type : typesServing(gemm.type()))
    if (Route route = router.routeAsStated(
            {.type = type, .size = gemm.size(), .labels = labels});
        route.library) {
      const Solution &solution = route.library->solutions[route.solution];
      setChoice(op, *route.library, solution);
      reportChoice(
          op, concat("size ", gemm.size(), " gets ", quote(solution.name)),
          {{"Library", route.library->name}, {"Solution", solution.name}});
      return true;
    }
  return false;
}

const Chooser::Dispatch &Chooser::dispatchFor(Operation *op,
                                              const Library &library,
                                              const SizeRegion &region) {
  Operation *scope = SymbolTable::getNearestSymbolTable(op);
  auto [entry, isNew] =
      dispatches.try_emplace({scope, &library, region.asConstraint().str()});
  Dispatch &dispatch = entry->second;
  if (!isNew)
    return dispatch;

  Rules rules = specializeRules(*library.selector, library.solutions, region);
  dispatch.solutions = referencedSolutions(rules);
  Library special;
  special.solutions = library.solutions;
  special.selector = Rules{{When{region.asConstraint(), rules}}};
  special.retainSolutions(dispatch.solutions);
  if (special.solutions.empty())
    return dispatch;

  SymbolTable &table = symbols.getSymbolTable(scope);
  unsigned serial = 0;
  SmallString<32> name = SymbolTable::generateSymbolName<32>(
      library.name + "_select",
      [&](StringRef taken) { return table.lookup(taken) != nullptr; }, serial);
  auto builder = OpBuilder::atBlockBegin(&scope->getRegion(0).front());
  func::FuncOp function =
      buildSelectFunction(builder, op->getLoc(), name, special);
  function.setPrivate();
  table.insert(function);
  dispatch.function = function;
  return dispatch;
}

SizeRegion Chooser::regionOf(const LinalgGemm &gemm) const {
  SizeRegion region;
  for (Dim dim : kDims)
    region = region.where(
        gemm.isDynamic(dim)
            ? Constraint::multipleOf(dim, gemm.size()[dim])
            : Constraint::compare(dim, Relation::Equal, gemm.size()[dim]));
  // A promise that the op's static extents rule out is not about this op.
  SizeRegion narrow = region.where(promised.asConstraint());
  return narrow.isEmpty() ? region : narrow;
}

bool Chooser::branch(Operation *op, const LinalgGemm &gemm,
                     std::span<const Router::Candidate> candidates) {
  if (candidates.empty())
    return false;
  const auto &[stage, where] = candidates.front();
  const Library &library = stage->rules();
  std::span later = candidates.subspan(1);
  SizeRegion region = regionOf(gemm);
  const Dispatch &dispatch = dispatchFor(op, library, region.where(where));
  if (!dispatch.function)
    return branch(op, gemm, later);
  const std::vector<SolutionId> &reachable = dispatch.solutions;
  reportChoice(op,
               concat("chooses at run time among ",
                      countOf(std::ssize(reachable), "solution")),
               {{"Library", library.name}, {"Solutions", reachable.size()}});

  OpBuilder builder(op);
  Location location = op->getLoc();
  auto call = func::CallOp::create(builder, location,
                                   cast<func::FuncOp>(dispatch.function),
                                   gemm.buildSize(builder));
  mlir::Value number = arith::IndexCastOp::create(
      builder, location, builder.getIndexType(), call.getResult(0));
  auto switchOp = scf::IndexSwitchOp::create(
      builder, location, op->getResultTypes(), number,
      llvm::to_vector(llvm::seq(int64_t(reachable.size()))), reachable.size());
  auto cloneInto = [&](Region &body) {
    builder.createBlock(&body);
    Operation *copy = builder.clone(*op);
    scf::YieldOp::create(builder, location, copy->getResults());
    return copy;
  };
  for (auto [body, id] :
       llvm::zip_equal(switchOp.getCaseRegions(), reachable)) {
    auto [owner, solution] = stage->ownerOf(id);
    setChoice(cloneInto(body), *owner, owner->solutions[solution]);
  }

  Operation *unanswered = cloneInto(switchOp.getDefaultRegion());
  bool fallsThrough =
      !later.empty() &&
      !region
           .where(Constraint::any(
               {where.negated(),
                unansweredBy(*library.selector, library.solutions)}))
           .isEmpty();
  if (!fallsThrough ||
      !branch(unanswered, *LinalgGemm::match(unanswered), later))
    unanswered->setDiscardableAttr(kFallbackAttr, builder.getUnitAttr());
  op->replaceAllUsesWith(switchOp);
  op->erase();
  return true;
}

} // namespace gemm
