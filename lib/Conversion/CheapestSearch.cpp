// Costs saturate, but only absurd sizes get that far. So one test of the size
// chooses between quick arithmetic and safe, as in the emitted C.

#include "CheapestSearch.h"

#include "Model/QuickCost.h"
#include "OutOfLine.h"

namespace func = mlir::func;

namespace gemm {
namespace {

using Builder = mlir::ImplicitLocOpBuilder;
using Scalars = llvm::SmallVector<Scalar>;
using Numbers = std::vector<int64_t>;

/// What a cost needs to know of a candidate, besides its weights.
enum Geometry { Number, WorkGroups, ClusterM, ClusterN, ClusterK, Slots };
constexpr size_t kGeometryFields = Slots + 1;
/// The arguments of `scan`, after the extents. The second has a byte for each
/// candidate, which numbers its geometry from 1.
enum ScanArgument { FirstRow = kDims.size(), GeometryBytes, MostBlocks };
constexpr size_t kMostInScan = 8;
/// In place of such a number.
constexpr int64_t kIllegalByte = 0xFF;

Numbers geometryOf(const Candidate &candidate, const Tiling &tiling) {
  auto [m, n, k, workGroups] = Cluster::of(tiling);
  return {candidate.solution, workGroups, m, n, k, candidate.slots};
}

Scalars scalarsOf(Builder &builder, mlir::ValueRange values) {
  return llvm::map_to_vector(
      values, [&](mlir::Value value) { return Scalar{&builder, value}; });
}

/// Whether quick arithmetic is exact, which `mostBlocks` says up to a limit.
Scalar isSmall(llvm::ArrayRef<Scalar> extents, Scalar mostBlocks) {
  Scalar one = mostBlocks.like(1), blocks = one;
  for (Dim dim : kMatrixDims)
    blocks = blocks * (extents[size_t(dim)] / one.like(kCostBlock[dim]) + one);
  Scalar limit = mostBlocks + one;
  return blocks.apply<mlir::arith::MinUIOp>(limit) *
             extents[size_t(Dim::Batch)] <
         limit;
}

/// Mirrors `costOf`. `divide` rounds up, by a field of the geometry.
Scalar buildCost(llvm::ArrayRef<Scalar> extents, Scalar workGroups,
                 llvm::ArrayRef<Scalar> weights, bool saturates,
                 llvm::function_ref<Scalar(Scalar, Geometry)> divide) {
  auto times = [&](Scalar lhs, Scalar rhs) {
    return saturates ? lhs.saturatingMul(rhs) : lhs * rhs;
  };
  Scalar m = extents[0], n = extents[1], k = extents[2], batch = extents[3];
  Scalar rows = divide(m, ClusterM), columns = divide(n, ClusterN);
  Scalar tiles = times(rows * columns, times(workGroups, batch));
  Scalar waves = divide(tiles, Slots), steps = divide(k, ClusterK);
  auto plus = [&](Scalar lhs, Scalar rhs) {
    return saturates ? lhs.saturatingAdd(rhs) : lhs + rhs;
  };
  auto weightOf = [&](CostTerm term) { return weights[size_t(term)]; };
  using enum CostTerm;
  Scalar perTile = plus(weightOf(Tiles), times(weightOf(TileSteps), steps)),
         perWave = plus(weightOf(Waves), times(weightOf(WaveSteps), steps));
  Scalar cost = weightOf(Fixed);
  for (auto [weight, term] : {std::pair(weightOf(Outputs), times(m * n, batch)),
                              {weightOf(Inputs), times((m + n) * k, batch)},
                              {weightOf(Steps), steps},
                              {perTile, tiles},
                              {perWave, waves}})
    cost = plus(cost, times(weight, term));
  return cost;
}

/// The best solution so far and its cost, after one more candidate. An illegal
/// one has the cost -1, which as an unsigned number loses to all.
std::array<Scalar, 2> keepCheaper(Scalar best, Scalar least, Scalar number,
                                  Scalar cost) {
  Scalar wins = cost.compare(mlir::arith::CmpIPredicate::ult, {}, least);
  return {wins.select(number, best), wins.select(cost, least)};
}

/// `rows[index]`. LLVM turns such a switch into arrays, and unlike a global it
/// needs no other dialect.
Scalars lookUp(Scalar index, std::span<const Numbers> rows) {
  Builder &builder = *index.builder;
  llvm::SmallVector<mlir::Type> types(rows.front().size(),
                                      index.value.getType());
  size_t cases = rows.size() - 1;
  // This spares the arrays a branch for the default.
  index = index.apply<mlir::arith::MinUIOp>(index.like(int64_t(cases)));
  auto op = mlir::scf::IndexSwitchOp::create(
      builder, types, index.index(), llvm::to_vector(llvm::seq(int64_t(cases))),
      cases);
  Builder::InsertionGuard restore(builder);
  for (auto [position, row] : llvm::enumerate(rows)) {
    builder.createBlock(position < cases ? &op.getCaseRegions()[position]
                                         : &op.getDefaultRegion());
    mlir::scf::YieldOp::create(builder,
                               llvm::map_to_vector(row, [&](int64_t cell) {
                                 return index.like(cell).value;
                               }));
  }
  return scalarsOf(builder, op.getResults());
}

/// Leaves one of each constant, at the start of `function`.
void shareConstants(func::FuncOp function) {
  llvm::DenseMap<mlir::Attribute, mlir::Operation *> shared;
  llvm::SmallVector<mlir::arith::ConstantOp> constants;
  function.walk([&](mlir::arith::ConstantOp op) { constants.push_back(op); });
  for (mlir::arith::ConstantOp op : llvm::reverse(constants)) {
    auto [first, isFirst] = shared.try_emplace(op.getValue(), op);
    if (isFirst) {
      op->moveBefore(&function.front(), function.front().begin());
    } else {
      op->replaceAllUsesWith(first->second);
      op.erase();
    }
  }
}

/// Its arguments are the extents, the best solution and its cost, and then one
/// candidate's geometry and weights, disguised. An illegal one has the number
/// -1.
void defineWeighing(func::FuncOp function, bool saturates) {
  auto builder =
      Builder::atBlockBegin(function.getLoc(), function.addEntryBlock());
  Scalars all = scalarsOf(builder, function.getArguments());
  llvm::ArrayRef<Scalar> soFar = llvm::ArrayRef(all).slice(kDims.size(), 2);
  llvm::MutableArrayRef<Scalar> geometry =
      llvm::MutableArrayRef(all).drop_front(kDims.size() + 2);
  for (auto [position, field] : llvm::enumerate(geometry))
    field.value = disguise(builder, field.value, position);
  Scalar cost =
      buildCost(all, geometry[WorkGroups], geometry.drop_front(kGeometryFields),
                saturates, [&](Scalar value, Geometry field) {
                  return value.ceilDiv(geometry[field]);
                });
  Scalar number = geometry[Number];
  auto [best, least] =
      keepCheaper(soFar[0], soFar[1], number,
                  (number < number.like(0)).select(number, cost));
  func::ReturnOp::create(builder, mlir::ValueRange{best.value, least.value});
}

} // namespace

std::string nameBeside(func::FuncOp function, llvm::StringRef ending) {
  std::string name = (function.getName() + ending).str();
  while (mlir::SymbolTable::lookupSymbolIn(function->getParentOp(), name))
    name += '_';
  return name;
}

func::FuncOp CheapestSearch::declare(llvm::StringRef ending, size_t arguments,
                                     size_t results) const {
  mlir::OpBuilder builder(selector);
  using Types = llvm::SmallVector<mlir::Type>;
  auto function = func::FuncOp::create(
      builder, selector->getLoc(), nameBeside(selector, ending),
      builder.getFunctionType(Types(arguments, builder.getI64Type()),
                              Types(results, builder.getI64Type())));
  function.setPrivate();
  return function;
}

mlir::Value CheapestSearch::build(Builder &builder,
                                  std::span<const Candidate> candidates,
                                  llvm::ArrayRef<mlir::Value> isLegal) {
  mlir::Value best =
      style == SelectorStyle::Tables && candidates.size() <= kMostInScan &&
              geometries.size() + candidates.size() < kIllegalByte
          ? scanTable(builder, candidates, isLegal)
          : weighEach(builder, candidates, isLegal);
  return mlir::arith::TruncIOp::create(builder, builder.getI32Type(), best);
}

mlir::Value CheapestSearch::scanTable(Builder &builder,
                                      std::span<const Candidate> candidates,
                                      llvm::ArrayRef<mlir::Value> isLegal) {
  if (!scan)
    scan = declare("_cheapest", MostBlocks + 1, 1);
  uint64_t numbers = 0;
  llvm::MapVector<mlir::Value, uint64_t> bytesByTest;
  for (auto [position, candidate, test] :
       llvm::enumerate(candidates, isLegal)) {
    Numbers geometry =
        geometryOf(candidate, solutions[candidate.solution].tiling);
    uint64_t number = llvm::find(geometries, geometry) - geometries.begin();
    if (number == geometries.size())
      geometries.push_back(geometry);
    numbers |= (number + 1) << 8 * position;
    if (test)
      bytesByTest[test] |= uint64_t{kIllegalByte} << 8 * position;
  }
  Scalar zero = Scalar{&builder, selector.getArgument(0)}.like(0),
         bytes = zero.like(int64_t(numbers));
  for (auto [test, own] : bytesByTest)
    bytes =
        bytes | Scalar{&builder, test}.select(zero, zero.like(int64_t(own)));

  auto arguments = llvm::to_vector_of<mlir::Value>(selector.getArguments());
  int64_t first = std::ssize(weights);
  for (const Candidate &candidate : candidates)
    weights.emplace_back(candidate.weights.begin(), candidate.weights.end());
  arguments.append({zero.like(first).value, bytes.value,
                    zero.like(mostBlocks(candidates, solutions)).value});
  return func::CallOp::create(builder, scan, arguments).getResult(0);
}

mlir::Value CheapestSearch::weighEach(Builder &builder,
                                      std::span<const Candidate> candidates,
                                      llvm::ArrayRef<mlir::Value> isLegal) {
  if (!weighSafely) {
    size_t arguments = kDims.size() + 2 + kGeometryFields + kCostTerms;
    weighQuickly = declare("_weigh_quickly", arguments, 2);
    weighSafely = declare("_weigh_safely", arguments, 2);
    weighSafely.setNoInline(true);
    keepOutOfLine(weighSafely);
  }
  Scalars extents = scalarsOf(builder, selector.getArguments());
  Scalar none = extents.front().like(kNoSolution);
  llvm::SmallVector<llvm::SmallVector<mlir::Value>> rows;
  for (auto [candidate, test] : llvm::zip_equal(candidates, isLegal)) {
    Numbers numbers =
        geometryOf(candidate, solutions[candidate.solution].tiling);
    llvm::append_range(numbers, candidate.weights);
    llvm::SmallVector<mlir::Value> &row = rows.emplace_back();
    for (int64_t number : numbers)
      row.push_back(none.like(disguise(number, row.size())).value);
    if (test)
      row[Number] = mlir::arith::SelectOp::create(
          builder, test, row[Number],
          none.like(disguise(kNoSolution, Number)).value);
  }
  auto callsOf = [&](func::FuncOp weigh) {
    return [&, weigh] {
      // The first is -1 too once it is truncated, but must be another value.
      llvm::SmallVector<mlir::Value> soFar{none.like(UINT32_MAX).value,
                                           none.value};
      for (llvm::ArrayRef<mlir::Value> row : rows) {
        auto all = llvm::to_vector_of<mlir::Value>(selector.getArguments());
        llvm::append_values(all, soFar[0], soFar[1]);
        llvm::append_range(all, row);
        soFar = func::CallOp::create(builder, weigh, all).getResults();
      }
      return soFar.front();
    };
  };
  return buildIf(isSmall(extents, none.like(mostBlocks(candidates, solutions))),
                 callsOf(weighQuickly), callsOf(weighSafely))
      .front();
}

mlir::Value CheapestSearch::buildScan(Builder &builder, func::FuncOp function,
                                      bool saturates) const {
  std::vector<Numbers> rows = geometries;
  if (!saturates)
    for (Numbers &geometry : rows)
      for (Geometry field : {ClusterM, ClusterN, ClusterK, Slots})
        geometry[field] = (int64_t{1} << kInverseBits) / geometry[field];

  Scalars all = scalarsOf(builder, function.getArguments());
  Scalar one = all[FirstRow].like(1), none = one.like(kNoSolution);
  auto weigh = [&](Scalar row, Scalar bytes, Scalar best, Scalar least) {
    Scalar number = bytes & one.like(kIllegalByte);
    Scalars geometry = lookUp(number - one, rows), own = lookUp(row, weights);
    auto divide = [&](Scalar value, Geometry field) {
      if (saturates)
        return value.ceilDiv(geometry[field]);
      Scalar product = value * geometry[field];
      Scalar rounded = product + one.like((int64_t{1} << kInverseBits) - 1);
      return rounded >> one.like(kInverseBits);
    };
    Scalar cost = buildCost(all, geometry[WorkGroups], own, saturates, divide);
    cost = number.equals(one.like(kIllegalByte)).select(none, cost);
    auto [nextBest, nextLeast] = keepCheaper(best, least, number, cost);
    return std::array{row + one, bytes >> one.like(8), nextBest, nextLeast};
  };
  Scalar best = buildLoop(
      std::array{all[FirstRow], all[GeometryBytes], none, none},
      [&](Scalar, Scalar bytes, Scalar, Scalar) {
        return bytes.compare(mlir::arith::CmpIPredicate::ne, {}, one.like(0));
      },
      weigh)[2];
  Scalar solution = lookUp(best - one, rows)[Number];
  return best.equals(none).select(none, solution).value;
}

void CheapestSearch::defineScan() {
  // A function of its own leaves the quick loop all the registers. LLVM merges
  // the two copies of the weights.
  func::FuncOp safe = declare("_cheapest_safely", scan.getNumArguments(), 1);
  safe.setNoInline(true);
  auto builder = Builder::atBlockBegin(safe.getLoc(), safe.addEntryBlock());
  func::ReturnOp::create(builder, buildScan(builder, safe, /*saturates=*/true));
  shareConstants(safe);

  builder.setInsertionPointToStart(scan.addEntryBlock());
  Scalars all = scalarsOf(builder, scan.getArguments());
  mlir::ValueRange best = buildIf(
      isSmall(all, all[MostBlocks]),
      [&] { return buildScan(builder, scan, /*saturates=*/false); },
      [&] {
        return func::CallOp::create(builder, safe, scan.getArguments())
            .getResults();
      });
  func::ReturnOp::create(builder, best);
}

void CheapestSearch::defineFunctions() {
  if (scan)
    defineScan();
  if (weighQuickly)
    defineWeighing(weighQuickly, /*saturates=*/false);
  if (weighSafely)
    defineWeighing(weighSafely, /*saturates=*/true);
  for (func::FuncOp function : {selector, scan, weighQuickly, weighSafely})
    if (function)
      shareConstants(function);
}

} // namespace gemm
