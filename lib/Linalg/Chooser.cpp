#include "Chooser.h"

#include "gemm/Conversion/Dispatch.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Formats/Tensile/Lookup.h"
#include "gemm/Linalg/Passes.h"
#include "gemm/Model/Interpreter.h"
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

Chooser::Chooser(std::span<const Library> libraries, SizeRegion promised)
    : libraries(libraries), searchOrder(tensile::inSearchOrder(libraries)),
      promised(std::move(promised)) {}

std::vector<const Library *>
Chooser::librariesFor(const ProblemType &type) const {
  std::vector<const Library *> found;
  for (const Library *library : searchOrder) {
    const ProblemType &own = library->problem;
    // Linalg writes f16 with f32 sums as an f32 result, to be truncated later.
    if (library->selector && own.input == type.input &&
        own.layout() == type.layout() &&
        (own.output == type.output || own.compute == type.output))
      found.push_back(library);
  }
  std::ranges::stable_sort(found, {}, [&](const Library *library) {
    return library->problem.output != type.output;
  });
  return found;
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

static Status requireOneDevice(std::span<const Library *const> libraries) {
  std::set<std::string> devices;
  for (const Library *library : libraries)
    for (const std::string &name : tensile::architecturesOf({library, 1}))
      devices.insert(quote(name));
  if (devices.size() <= 1)
    return {};
  return Error{concat("its libraries are for the devices ",
                      llvm::join(devices, ", "),
                      "; choose one with device=NAME")};
}

Status Chooser::choose(Operation *op) {
  if (op->hasAttr(kChoiceAttr) || op->hasAttr(kFallbackAttr))
    return {};
  GEMM_TRY_ASSIGN(LinalgGemm gemm, LinalgGemm::match(op));
  std::vector<const Library *> matching = librariesFor(gemm.type());
  if (matching.empty())
    return Error{concat("no library is for ", gemm.type(), "; ",
                        describeLibraries(libraries))};
  if (!gemm.size().inDomain())
    return Error{concat("its extents are not all from 1 to ", kMaxExtent)};
  GEMM_TRY(requireOneDevice(matching));
  if (gemm.isDynamic() ? branch(op, gemm, matching)
                       : annotate(op, gemm, matching))
    return {};
  return Error{concat(
      "library ", quote(matching.front()->name), " has no solution for ",
      gemm.isDynamic() ? "any size that it can have" : gemm.size().str())};
}

bool Chooser::annotate(Operation *op, const LinalgGemm &gemm,
                       std::span<const Library *const> candidates) {
  for (const Library *library : candidates)
    if (SolutionId solution = select(*library, gemm.size());
        solution != kNoSolution) {
      setChoice(op, *library, library->solutions[solution]);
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
  Library &special = dispatch.library;
  special.name = library.name;
  special.solutions = library.solutions;
  special.selector = Rules{{When{region.asConstraint(), rules}}};
  special.retainSolutions(referencedSolutions(rules));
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
                     std::span<const Library *const> candidates) {
  if (candidates.empty())
    return false;
  const Library &library = *candidates.front();
  std::span later = candidates.subspan(1);
  SizeRegion region = regionOf(gemm);
  const Dispatch &dispatch = dispatchFor(op, library, region);
  if (!dispatch.function)
    return branch(op, gemm, later);
  const std::vector<Solution> &reachable = dispatch.library.solutions;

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
  for (auto [body, solution] :
       llvm::zip_equal(switchOp.getCaseRegions(), reachable))
    setChoice(cloneInto(body), library, solution);
  Operation *unanswered = cloneInto(switchOp.getDefaultRegion());
  bool fallsThrough =
      !later.empty() &&
      !region.where(unansweredBy(*library.selector, library.solutions))
           .isEmpty();
  if (!fallsThrough ||
      !branch(unanswered, *LinalgGemm::match(unanswered), later))
    unanswered->setDiscardableAttr(kFallbackAttr, builder.getUnitAttr());
  op->replaceAllUsesWith(switchOp);
  op->erase();
  return true;
}

} // namespace gemm
