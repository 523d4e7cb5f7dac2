// The `nearest` rule as a constant table, and loops that search it.

#include "DispatchBuilder.h"
#include "Scalar.h"
#include "gemm/Model/FlatNearest.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace arith = mlir::arith;
namespace memref = mlir::memref;
namespace scf = mlir::scf;

namespace gemm {
namespace {

using Metric = Nearest::Metric;

/// Mirrors `findNearest`, on a table that has rows.
class TableSearch {
public:
  using LowerConstraint = llvm::function_ref<mlir::Value(const Constraint &)>;

  TableSearch(mlir::ImplicitLocOpBuilder &builder, const Nearest &table,
              std::span<const Solution> solutions, mlir::func::FuncOp function,
              LowerConstraint lower)
      : builder(builder), metric(table.metric), lower(lower),
        m{&builder, function.getArgument(0)},
        n{&builder, function.getArgument(1)},
        k{&builder, function.getArgument(2)},
        batch{&builder, function.getArgument(3)},
        count(whole(std::ssize(table.rows))) {
    std::vector<int32_t> cells;
    for (const auto &[size, solution, rank] : flatRowsOf(table))
      for (int64_t cell :
           {size.m, size.n, size.k, size.batch, int64_t(solution), rank,
            numberOf(solutions[solution].requirement)})
        cells.push_back(int32_t(cell));
    rows = defineTable(cells, function);
  }

  /// Scans upward from where the size would stand, then downward.
  Scalar closestRow() {
    Scalar start = firstNotBelow(m, n, k);
    auto [row, solution, gap, rank] =
        scan({start, whole(-1), far(), whole(0)}, 1);
    return scan({start - whole(1), solution, gap, rank}, -1)[1];
  }

  /// A cell is the rows of one m and n. This tries the cells from the size's
  /// upward, and then any row from the end. Each loop's state is the next row
  /// and the solution so far.
  Scalar gridRow() {
    auto isOpen = [&](Scalar row, Scalar solution) {
      Scalar unanswered = solution < whole(0);
      return unanswered & isRow(row);
    };
    auto [wantM, wantN] = gridKey();
    auto tryCell = [&](Scalar row, Scalar) {
      auto [first, end] = cellFrom(row, wantN);
      return std::array{end, bestInCell(first, end, whole(1))[0]};
    };
    auto tryRow = [&](Scalar row, Scalar none) {
      Scalar own = at(row, SolutionNumber),
             solution = isLegal(row).select(own, none);
      return std::array{row - whole(1), solution};
    };
    Scalar last = count - whole(1), first = firstOfM(wantM);
    Scalar batched = metric == Metric::BatchedGrid ? batchedRow() : whole(-1);
    Scalar fromCells =
        buildLoop(std::array{first, batched}, isOpen, tryCell)[1];
    return buildLoop(std::array{last, fromCells}, isOpen, tryRow)[1];
  }

private:
  enum Column { M, N, K, Batch, SolutionNumber, Rank, Requirement, Columns };

  /// The m and n to look for. A batched grid folds the batch into the larger.
  std::array<Scalar, 2> gridKey() const {
    if (metric != Metric::BatchedGrid)
      return {m, n};
    Scalar one = whole(1), isTall = n < m;
    return {m * isTall.select(batch, one), n * isTall.select(one, batch)};
  }

  /// The first row of the next m upward, or else of the greatest.
  Scalar firstOfM(Scalar wantM) const {
    Scalar zero = whole(0);
    return firstNotBelow(wantM.min(at(count - whole(1), M)), zero, zero);
  }

  /// The solution of a batched row in the size's own cell, or -1.
  Scalar batchedRow() const {
    auto [first, end] = cellFrom(firstOfM(m), n);
    auto [solution, itsBatch] = bestInCell(first, end, batch);
    Scalar isBatched = whole(1) < itsBatch.min(batch);
    return isBatched.select(solution, whole(-1));
  }

  /// The first and the end row of the next cell from `row` that has its m, and
  /// an n of at least `wantN`, or else the greatest n for that m.
  std::array<Scalar, 2> cellFrom(Scalar row, Scalar wantN) const {
    Scalar zero = whole(0), one = whole(1), cellM = at(row, M);
    Scalar lastN = at(firstNotBelow(cellM + one, zero, zero) - one, N);
    Scalar first = row.max(firstNotBelow(cellM, wantN.min(lastN), zero));
    return {first, firstNotBelow(cellM, at(first, N) + one, zero)};
  }

  int64_t numberOf(const Constraint &requirement) {
    if (!llvm::is_contained(requirements, requirement))
      requirements.push_back(requirement);
    return llvm::find(requirements, requirement) - requirements.begin();
  }

  /// The global stands before the function that is being built.
  mlir::Value defineTable(llvm::ArrayRef<int32_t> cells,
                          mlir::func::FuncOp function) {
    llvm::SmallVector<int64_t> shape{std::ssize(cells) / Columns, Columns};
    auto type = mlir::MemRefType::get(shape, builder.getI32Type());
    std::string name = nameBeside(function, "_rows");
    mlir::OpBuilder before(function);
    memref::GlobalOp::create(
        before, builder.getLoc(), name, builder.getStringAttr("private"), type,
        mlir::DenseElementsAttr::get(
            mlir::RankedTensorType::get(shape, builder.getI32Type()), cells),
        /*constant=*/true, /*alignment=*/nullptr);
    return memref::GetGlobalOp::create(builder, type, name);
  }

  Scalar whole(int64_t number) const { return m.like(number); }
  /// Beyond any finite gap.
  Scalar far() const {
    return {&builder, arith::ConstantOp::create(
                          builder, builder.getF64FloatAttr(HUGE_VAL))};
  }

  Scalar isRow(Scalar row) const {
    return {&builder, arith::CmpIOp::create(builder, arith::CmpIPredicate::ult,
                                            row.value, count.value)};
  }

  /// Outside the table this reads the last row, so tests need not be nested.
  Scalar at(Scalar row, Column column) const {
    mlir::Value place = row.apply<arith::MinUIOp>(count - whole(1)).index();
    mlir::Value cell = memref::LoadOp::create(
        builder, rows,
        mlir::ValueRange{place,
                         arith::ConstantIndexOp::create(builder, column)});
    return {&builder,
            arith::ExtSIOp::create(builder, builder.getI64Type(), cell)};
  }

  Scalar isLegal(Scalar row) const {
    auto cases =
        llvm::to_vector(llvm::seq<int64_t>(std::ssize(requirements) - 1));
    auto op = scf::IndexSwitchOp::create(builder, builder.getI1Type(),
                                         at(row, Requirement).index(), cases,
                                         cases.size());
    mlir::OpBuilder::InsertionGuard restore(builder);
    for (auto [number, requirement] : llvm::enumerate(requirements)) {
      builder.createBlock(number < cases.size() ? &op.getCaseRegions()[number]
                                                : &op.getDefaultRegion());
      scf::YieldOp::create(builder, lower(requirement));
    }
    return {&builder, op.getResult(0)};
  }

  /// In a batched grid, the third key is the batch.
  Scalar firstNotBelow(Scalar keyM, Scalar keyN, Scalar keyK) const {
    auto halve = [&](Scalar first, Scalar end) {
      Scalar sum = first + end, middle = sum / whole(2);
      Scalar isBelow =
          at(middle, metric == Metric::BatchedGrid ? Batch : K) < keyK;
      for (auto [column, key] : {std::pair(N, keyN), {M, keyM}}) {
        Scalar own = at(middle, column), isLess = own < key;
        isBelow = own.equals(key).select(isBelow, isLess);
      }
      return std::array{isBelow.select(middle + whole(1), first),
                        isBelow.select(end, middle)};
    };
    return buildLoop(std::array{whole(0), count}, std::less<>(), halve)[0];
  }

  /// One dimension's share of the distance from the size to a row.
  Scalar gapAlong(Column column, Scalar row) const {
    Scalar wanted = std::array{m, n, k}[column], own = at(row, column);
    if (metric == Metric::JensenShannon) {
      Scalar sum = at(row, M);
      sum = sum + at(row, N);
      sum = sum + at(row, K);
      Scalar p = quotient(wanted, m + n + k), q = quotient(own, sum),
             two = p.like(2), mean = (p + q) / two;
      Scalar first = p * (p / mean).apply<mlir::math::LogOp>();
      return first + q * (q / mean).apply<mlir::math::LogOp>();
    }
    if (metric == Metric::Ratio) {
      Scalar most = own.max(wanted);
      return quotient(most, own.min(wanted));
    }
    Scalar difference = own - wanted;
    return metric == Metric::Euclidean ? difference * difference
                                       : difference.apply<mlir::math::AbsIOp>();
  }

  static Scalar quotient(Scalar dividend, Scalar divisor) {
    Scalar real = dividend.signedReal();
    return real / divisor.signedReal();
  }

  Scalar gapTo(Scalar row) const {
    if (metric == Metric::Random)
      return whole(1).real();
    Scalar gap = gapAlong(M, row);
    for (Column column : {N, K})
      gap = metric == Metric::Ratio ? gap * gapAlong(column, row)
                                    : gap + gapAlong(column, row);
    return gap.isReal() ? gap : gap.real();
  }

  /// The state is the next row, and the best one's solution, gap and rank.
  std::array<Scalar, 4> scan(const std::array<Scalar, 4> &state,
                             int64_t step) const {
    auto isInReach = [&](Scalar row, Scalar, Scalar least, Scalar) {
      Scalar inTable = isRow(row);
      if (metric != Metric::Euclidean && metric != Metric::Manhattan)
        return inTable;
      auto isSame = [&] { return gapTo(row).equals(least.like(0)); };
      auto isNear = [&] {
        Scalar gap = gapAlong(M, row);
        return orElse(gap.signedReal() < least, isSame);
      };
      return andThen(inTable, isNear);
    };
    auto weigh = [&](Scalar row, Scalar best, Scalar least, Scalar bestRank) {
      Scalar gap = gapTo(row);
      auto keep = [&] {
        return llvm::SmallVector{best.value, least.value, bestRank.value};
      };
      auto compete = [&] {
        Scalar rank = at(row, Rank), isFaster = bestRank < rank;
        Scalar isAnswered = whole(-1) < best, isCloser = gap < least;
        Scalar wins = (isCloser | (isFaster & isAnswered)) & isLegal(row);
        return llvm::SmallVector{
            wins.select(at(row, SolutionNumber), best).value,
            wins.select(gap, least).value, wins.select(rank, bestRank).value};
      };
      mlir::ValueRange next = buildIf(
          gap.compare({}, arith::CmpFPredicate::OLE, least), compete, keep);
      return std::array<Scalar, 4>{row + whole(step), Scalar{&builder, next[0]},
                                   Scalar{&builder, next[1]},
                                   Scalar{&builder, next[2]}};
    };
    return buildLoop(state, isInReach, weigh);
  }

  Scalar gapInK(Scalar own) const {
    Scalar gap = (own - k).apply<mlir::math::AbsIOp>();
    if (metric != Metric::BatchedGrid)
      return quotient(gap, own + k * whole(8));
    Scalar twice = gap + gap, isAbove = k < own;
    return isAbove.select(twice - whole(1), twice).signedReal();
  }

  /// The solution of the closest k among the rows of the next batch upward, and
  /// that batch.
  std::array<Scalar, 2> bestInCell(Scalar first, Scalar end,
                                   Scalar wantBatch) const {
    Scalar one = whole(1), itsBatch = one;
    if (metric == Metric::BatchedGrid) {
      Scalar cellM = at(first, M), cellN = at(first, N);
      first = firstNotBelow(cellM, cellN, wantBatch.min(at(end - one, Batch)));
      itsBatch = at(first, Batch);
      end = firstNotBelow(cellM, cellN, itsBatch + one);
    }
    auto weigh = [&](Scalar row, Scalar best, Scalar least) {
      Scalar gap = gapInK(at(row, K));
      Scalar isBetter = gap < least, wins = isBetter & isLegal(row);
      return std::array{row + one, wins.select(at(row, SolutionNumber), best),
                        wins.select(gap, least)};
    };
    auto isInCell = [&](Scalar row, Scalar, Scalar) { return row < end; };
    return {buildLoop(std::array{first, whole(-1), far()}, isInCell, weigh)[1],
            itsBatch};
  }

  mlir::ImplicitLocOpBuilder &builder;
  Metric metric;
  LowerConstraint lower;
  Scalar m, n, k, batch, count;
  /// The distinct ones, by the numbers that rows give them.
  std::vector<Constraint> requirements;
  mlir::Value rows;
};

} // namespace

mlir::Value DispatchBuilder::lower(const Nearest &nearest) {
  if (nearest.metric == Metric::Equality || nearest.rows.empty())
    return lower(asExact(nearest, solutions));
  builder.getContext()
      ->loadDialect<mlir::math::MathDialect, memref::MemRefDialect>();
  auto lowerInPlace = [&](const Constraint &constraint) {
    return lower(constraint).value;
  };
  TableSearch search(builder, nearest, solutions, function, lowerInPlace);
  Scalar found = nearest.isGrid() ? search.gridRow() : search.closestRow();
  return arith::TruncIOp::create(builder, builder.getI32Type(), found.value);
}

} // namespace gemm
