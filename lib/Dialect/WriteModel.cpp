// From plain data to IR.

#include "ModelParts.h"
#include "Syntax.h"
#include "gemm/Dialect/Model.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;

namespace gemm {
namespace {

void appendExtents(SmallVectorImpl<int64_t> &extents, const Size &size) {
  extents.append({size.m, size.n, size.k, size.batch});
}

Value speedOf(const Nearest::Row &row) {
  bool isInteger = row.speedIsInteger && std::abs(row.speed) < 0x1p63;
  return isInteger ? Value(int64_t(row.speed)) : Value(row.speed);
}

/// The commonest value of each parameter that every solution has. Few
/// parameters read better where they are, so they get no defaults.
DictionaryAttr commonParameters(ArrayRef<DictionaryAttr> solutions) {
  constexpr size_t kFewParameters = 12;
  if (solutions.size() < 2 || solutions.front().size() <= kFewParameters)
    return {};
  NamedAttrList common;
  for (NamedAttribute parameter : solutions.front()) {
    llvm::MapVector<Attribute, int> uses;
    for (DictionaryAttr solution : solutions)
      ++uses[solution.get(parameter.getName())];
    auto [value, count] = *llvm::max_element(uses, llvm::less_second());
    if (!uses.contains(Attribute()) && count > 1)
      common.append(parameter.getName(), value);
  }
  return common.empty() ? DictionaryAttr()
                        : common.getDictionary(solutions.front().getContext());
}

/// Older releases can then read all that uses nothing newer than they are.
void setLowestVersion(LibraryOp library) {
  int64_t version = 1;
  library.walk([&](Operation *op) {
    version = std::max(version, GemmDialect::firstVersionOf(op));
  });
  library.setVersion(version);
}

/// The table of either kind, or null.
Operation *measurementsOf(LibraryOp library) {
  if (auto dense = library.getPart<MeasurementsOp>())
    return dense;
  return library.getPart<SparseMeasurementsOp>();
}

struct Writer {
  OpBuilder &builder;
  Location location;
  std::span<const Solution> solutions;
  /// The ops that are being replaced. Any other origin may be long gone.
  const DenseSet<void *> *replaced = nullptr;

  MLIRContext *context() const { return builder.getContext(); }

  FlatSymbolRefAttr nameOf(SolutionId solution) const {
    return FlatSymbolRefAttr::get(context(), solutions[solution].name);
  }

  void writeLabels(const Labels &labels) const {
    if (!labels.empty())
      LabelsOp::create(
          builder, location,
          toAttribute(context(), Parameters(labels.begin(), labels.end())));
  }

  void writeSolution(const Solution &solution,
                     DictionaryAttr parameters) const {
    const Tiling &tiling = solution.tiling;
    auto op = SolutionOp::create(builder, location, solution.name, nullptr,
                                 nullptr, nullptr, nullptr,
                                 parameters.empty() ? nullptr : parameters);
    if (tiling.m || tiling.n || tiling.k)
      op.setTile(ArrayRef({tiling.m, tiling.n, tiling.k}));
    if (tiling.splitK != 1)
      op.setSplitK(tiling.splitK);
    if (tiling.clusterM != 1 || tiling.clusterN != 1)
      op.setCluster(ArrayRef({tiling.clusterM, tiling.clusterN}));
    if (!solution.requirement.isAlways())
      op.setRequirementAttr(
          ConstraintAttr::get(context(), solution.requirement));
  }

  void writeSolutions() const {
    auto parameters =
        llvm::map_to_vector(solutions, [&](const Solution &solution) {
          return toAttribute(context(), solution.parameters);
        });
    DictionaryAttr common = commonParameters(parameters);
    if (common)
      DefaultsOp::create(builder, location, common);
    for (auto [solution, all] : llvm::zip_equal(solutions, parameters)) {
      auto own = llvm::filter_to_vector(all, [&](NamedAttribute entry) {
        return !common || common.get(entry.getName()) != entry.getValue();
      });
      writeSolution(solution, builder.getDictionaryAttr(own));
    }
  }

  void writeMeasurements(const Table &table) const {
    if (table.empty())
      return;
    SmallVector<Attribute> names;
    for (SolutionId solution = 0; solution < std::ssize(solutions); ++solution)
      names.push_back(nameOf(solution));
    SmallVector<int64_t> extents;
    SmallVector<int8_t> roles;
    for (size_t row = 0; row < table.rows(); ++row) {
      appendExtents(extents, table.size(row));
      roles.push_back(int8_t(table.role(row)));
    }
    if (table.isSparse())
      writeSparseCells(table, builder.getArrayAttr(names), extents,
                       rolesAttr(builder, roles));
    else
      writeDenseCells(table, builder.getArrayAttr(names), extents,
                      rolesAttr(builder, roles));
  }

  void writeDenseCells(const Table &table, ArrayAttr names,
                       ArrayRef<int64_t> extents,
                       DenseI8ArrayAttr roles) const {
    auto rows = int64_t(table.rows());
    MeasurementsOp::create(
        builder, location, names,
        DenseIntElementsAttr::get(
            RankedTensorType::get({rows, 4}, builder.getI64Type()), extents),
        DenseElementsAttr::get(
            RankedTensorType::get({rows, std::ssize(solutions)},
                                  builder.getF64Type()),
            ArrayRef(table.cells().data(), table.cells().size())),
        roles);
  }

  void writeSparseCells(const Table &table, ArrayAttr names,
                        ArrayRef<int64_t> extents,
                        DenseI8ArrayAttr roles) const {
    SmallVector<int32_t> lengths(table.rows()), columns;
    SmallVector<double> times;
    for (size_t row = 0; row < table.rows(); ++row)
      for (auto [solution, value] : table.cellsOf(row)) {
        ++lengths[row];
        columns.push_back(solution);
        times.push_back(value);
      }
    SparseMeasurementsOp::create(builder, location, names, extents, lengths,
                                 columns, times, roles);
  }

  void writeWorkload(const std::vector<WorkloadEntry> &workload) const {
    SmallVector<int64_t> extents, calls;
    for (const WorkloadEntry &entry : workload) {
      appendExtents(extents, entry.size);
      calls.push_back(entry.calls);
    }
    if (!workload.empty())
      WorkloadOp::create(builder, location, extents, calls);
  }

  void writeRules(const Rules &rules) const {
    for (const Rule &rule : rules) {
      auto *old = replaced && replaced->contains(rule.origin)
                      ? static_cast<Operation *>(rule.origin)
                      : nullptr;
      Writer located{builder, old ? old->getLoc() : location, solutions,
                     replaced};
      rule.visit([&](const auto &form) { located.write(form); });
      Operation *written = &*std::prev(builder.getInsertionPoint());
      if (old)
        written->setDiscardableAttrs(old->getDiscardableAttrDictionary());
      if (replaced)
        rule.origin = written;
    }
  }

  void fill(Region &region, const Rules &rules) const {
    OpBuilder::InsertionGuard restore(builder);
    builder.createBlock(&region);
    writeRules(rules);
  }

  void writeSelector(const Rules &rules) const {
    fill(SelectorOp::create(builder, location).getBodyRegion(), rules);
  }

  void write(const Pick &pick) const {
    if (pick.ifLegal)
      TryOp::create(builder, location, nameOf(pick.solution));
    else
      PickOp::create(builder, location, nameOf(pick.solution));
  }

  void write(const Exact &exact) const {
    SmallVector<int64_t> extents;
    SmallVector<Attribute> names;
    for (const Exact::Entry &entry : exact.entries) {
      appendExtents(extents, entry.size);
      names.push_back(nameOf(entry.solution));
    }
    ExactOp::create(builder, location, extents, builder.getArrayAttr(names));
  }

  void write(const Cheapest &cheapest) const {
    SmallVector<Attribute> candidates;
    for (const Candidate &candidate : cheapest.candidates)
      candidates.push_back(
          CandidateAttr::get(context(), nameOf(candidate.solution),
                             candidate.slots, candidate.weights));
    CheapestOp::create(builder, location, builder.getArrayAttr(candidates));
  }

  void write(const Nearest &nearest) const {
    SmallVector<int64_t> extents;
    SmallVector<Attribute> names, speeds, keys;
    for (const Nearest::Row *row : nearest.rowsByPosition()) {
      appendExtents(extents, row->size);
      names.push_back(nameOf(row->solution));
      speeds.push_back(toAttribute(context(), speedOf(*row)));
      keys.push_back(builder.getDenseI64ArrayAttr(row->extraKey));
    }
    NearestOp::create(builder, location, gemm::nameOf(nearest.metric), extents,
                      builder.getArrayAttr(names), builder.getArrayAttr(speeds),
                      builder.getArrayAttr(keys));
  }

  void write(const When &when) const {
    fill(WhenOp::create(builder, location,
                        ConstraintAttr::get(context(), when.condition))
             .getBodyRegion(),
         when.body);
  }

  void write(const Range &range) const {
    auto op = RangeOp::create(builder, location,
                              ExprAttr::get(context(), range.subject),
                              range.bounds, range.cases.size());
    for (auto [region, rules] : llvm::zip_equal(op.getCases(), range.cases))
      fill(region, rules);
  }
};

} // namespace

LibraryOp buildLibrary(OpBuilder &builder, Location location,
                       const Library &library) {
  MLIRContext *context = builder.getContext();
  context->loadDialect<GemmDialect>();
  auto op = LibraryOp::create(
      builder, location, library.name, GemmDialect::kFormatVersion,
      ProblemAttr::get(context, library.problem), nullptr, nullptr);
  if (library.device != Device())
    op.setDeviceAttr(DeviceAttr::get(context, library.device.name,
                                     library.device.computeUnits));
  if (!library.metadata.empty())
    op.setMetadataAttr(toAttribute(context, library.metadata));

  OpBuilder::InsertionGuard restore(builder);
  builder.createBlock(&op.getBodyRegion());
  Writer writer{builder, location, library.solutions};
  writer.writeLabels(library.labels);
  writer.writeSolutions();
  writer.writeMeasurements(library.measurements);
  writer.writeWorkload(library.workload);
  if (library.selector)
    writer.writeSelector(*library.selector);
  setLowestVersion(op);
  return op;
}

OwningOpRef<ModuleOp> buildModule(Location location,
                                  std::span<const Library> libraries) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(location);
  auto builder = OpBuilder::atBlockEnd(module->getBody());
  for (const Library &library : libraries)
    buildLibrary(builder, location, library);
  return module;
}

void buildRules(OpBuilder &builder, Location location, const Rules &rules,
                std::span<const Solution> solutions) {
  Writer{builder, location, solutions}.writeRules(rules);
}

void replaceRules(RewriterBase &rewriter, SelectorOp selector,
                  const Rules &rules, std::span<const Solution> solutions) {
  auto oldRules =
      llvm::to_vector(llvm::make_pointer_range(*selector.getBody()));
  DenseSet<void *> replaced;
  selector.getBody()->walk([&](Operation *op) { replaced.insert(op); });
  rewriter.setInsertionPointToEnd(selector.getBody());
  Writer{rewriter, selector.getLoc(), solutions, &replaced}.writeRules(rules);
  for (Operation *rule : oldRules)
    rewriter.eraseOp(rule);
}

void updateSelector(LibraryOp op, const Library &library) {
  IRRewriter rewriter(OpBuilder::atBlockEnd(op.getBody()));
  if (!op.getPart<SelectorOp>())
    Writer{rewriter, op.getLoc()}.writeSelector({});
  if (library.selector)
    replaceRules(rewriter, op.getPart<SelectorOp>(), *library.selector,
                 library.solutions);
  else
    op.getPart<SelectorOp>().erase();
  setLowestVersion(op);
}

void retainSolutions(LibraryOp op, Library &library,
                     std::span<const SolutionId> kept) {
  if (kept.size() == library.solutions.size())
    return;
  for (auto [position, solution] :
       llvm::enumerate(llvm::to_vector(op.getOps<SolutionOp>())))
    if (!llvm::binary_search(kept, SolutionId(position)))
      solution.erase();
  library.retainSolutions(kept);
  if (Operation *old = measurementsOf(op)) {
    OpBuilder builder(old);
    Writer{builder, old->getLoc(), library.solutions}.writeMeasurements(
        library.measurements);
    if (!library.measurements.empty())
      old->getPrevNode()->setDiscardableAttrs(
          old->getDiscardableAttrDictionary());
    old->erase();
  }
  updateSelector(op, library);
}

void eraseMeasurements(LibraryOp op) {
  if (Operation *table = measurementsOf(op))
    table->erase();
  setLowestVersion(op);
}

} // namespace gemm
