// From IR to plain data.

#include "Model/AttributeText.h"
#include "ModelParts.h"
#include "Syntax.h"
#include "gemm/Dialect/Model.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace gemm {
namespace {

class Reader {
public:
  explicit Reader(LibraryOp library) {
    for (SolutionOp solution : library.getOps<SolutionOp>())
      ids.try_emplace(FlatSymbolRefAttr::get(solution.getSymNameAttr()),
                      SolutionId(ids.size()));
  }

  Rules rulesIn(Region &region) const {
    Rules rules;
    for (Operation &op : region.getOps())
      rules.emplace_back(ruleOf(&op)).origin = &op;
    return rules;
  }

  Table tableOf(MeasurementsOp op) const {
    SmallVector<int64_t> extents = extentsOf(op.getSizes());
    SmallVector<SolutionId> columns = idsOf(op.getSolutions());
    auto cell = op.getTimes().value_begin<double>();
    Table table(ids.size());
    table.reserve(extents.size() / 4);
    for (size_t row = 0; row < extents.size() / 4; ++row) {
      std::span<double> cells =
          table.addRow(sizeAt(extents, row), roleAt(op.getRolesAttr(), row));
      for (SolutionId column : columns)
        cells[column] = *cell++;
    }
    return table;
  }

  Table tableOf(SparseMeasurementsOp op) const {
    SmallVector<SolutionId> solutions = idsOf(op.getSolutions());
    const int32_t *column = op.getColumns().begin();
    const double *time = op.getTimes().begin();
    Table table = Table::sparse(ids.size());
    table.reserve(op.getRowLengths().size());
    for (auto [row, length] : llvm::enumerate(op.getRowLengths())) {
      SmallVector<Cell> cells(length);
      for (Cell &cell : cells)
        cell = {solutions[*column++], *time++};
      std::ranges::sort(cells, {}, &Cell::solution);
      table.addRow(sizeAt(op.getSizes(), row), roleAt(op.getRolesAttr(), row),
                   cells);
    }
    return table;
  }

private:
  SmallVector<SolutionId> idsOf(ArrayAttr names) const {
    return llvm::map_to_vector(names,
                               [&](Attribute name) { return ids.at(name); });
  }

  Exact exactOf(ExactOp op) const {
    Exact exact;
    for (auto [row, name] : llvm::enumerate(op.getSolutions()))
      exact.entries.push_back({sizeAt(op.getSizes(), row), ids.at(name)});
    llvm::sort(exact.entries);
    return exact;
  }

  Cheapest cheapestOf(CheapestOp op) const {
    Cheapest cheapest;
    for (auto stated : op.getCandidates().getAsRange<CandidateAttr>()) {
      Candidate &candidate = cheapest.candidates.emplace_back(
          Candidate{ids.at(stated.getSolution()), stated.getSlots()});
      llvm::copy(stated.getWeights(), candidate.weights.begin());
    }
    return cheapest;
  }

  Nearest nearestOf(NearestOp op) const {
    Nearest nearest{*parseMetric(op.getMetric())};
    for (auto [position, name, speed, key] :
         llvm::enumerate(op.getSolutions(), op.getSpeeds(), op.getKeys())) {
      auto whole = dyn_cast<IntegerAttr>(speed);
      nearest.rows.push_back({sizeAt(op.getSizes(), position), ids.at(name),
                              whole ? double(whole.getInt())
                                    : cast<FloatAttr>(speed).getValueAsDouble(),
                              int64_t(position), bool(whole),
                              cast<DenseI64ArrayAttr>(key).asArrayRef()});
    }
    nearest.sortRows();
    return nearest;
  }

  Range rangeOf(RangeOp op) const {
    Range range{op.getSubject().getValue(), op.getBounds().vec()};
    for (Region &body : op.getCases())
      range.cases.push_back(rulesIn(body));
    return range;
  }

  Rule ruleOf(Operation *rule) const {
    static_assert(std::variant_size_v<decltype(Rule::form)> == 6,
                  "a new kind of rule needs a case below");
    return TypeSwitch<Operation *, Rule>(rule)
        .Case(
            [&](PickOp op) { return Rule{Pick{ids.at(op.getSolutionAttr())}}; })
        .Case([&](TryOp op) {
          return Rule{Pick{ids.at(op.getSolutionAttr()), /*ifLegal=*/true}};
        })
        .Case([&](ExactOp op) { return Rule{exactOf(op)}; })
        .Case([&](CheapestOp op) { return Rule{cheapestOf(op)}; })
        .Case([&](NearestOp op) { return Rule{nearestOf(op)}; })
        .Case([&](WhenOp op) {
          return Rule{
              When{op.getCondition().getValue(), rulesIn(op.getBodyRegion())}};
        })
        .Case([&](RangeOp op) { return Rule{rangeOf(op)}; })
        .DefaultUnreachable("a verified selector holds only rules");
  }

  DenseMap<Attribute, SolutionId> ids;
};

/// Adds the entries whose names `parameters` does not have yet.
void addMissing(Parameters &parameters, DictionaryAttr entries) {
  if (entries)
    for (NamedAttribute entry : entries) {
      std::optional<Value> value = toValue(entry.getValue());
      if (!value) {
        std::string text;
        llvm::raw_string_ostream(text) << entry.getValue();
        value = Value::Map{{kAttributeKey, text}};
      }
      parameters.try_emplace(entry.getName().str(), std::move(*value));
    }
}

Solution solutionOf(SolutionOp op, DefaultsOp defaults) {
  ArrayRef<int64_t> tile = op.getTile().value_or(ArrayRef<int64_t>()),
                    cluster = op.getCluster().value_or(ArrayRef<int64_t>());
  Solution solution{op.getSymName().str()};
  Tiling &tiling = solution.tiling;
  if (!tile.empty())
    tiling = {tile[0], tile[1], tile[2]};
  if (!cluster.empty())
    std::tie(tiling.clusterM, tiling.clusterN) =
        std::pair(cluster[0], cluster[1]);
  tiling.splitK = int64_t(op.getSplitK().value_or(1));
  if (ConstraintAttr requirement = op.getRequirementAttr())
    solution.requirement = requirement.getValue();
  addMissing(solution.parameters, op.getParametersAttr());
  if (defaults)
    addMissing(solution.parameters, defaults.getParameters());
  return solution;
}

} // namespace

Solution readSolution(SolutionOp op) {
  return solutionOf(op, op.getParentOp().getPart<DefaultsOp>());
}

Parameters readMetadata(LibraryOp op) {
  Parameters metadata;
  addMissing(metadata, op.getMetadataAttr());
  return metadata;
}

Rules readRules(SelectorOp op) {
  return Reader(op.getParentOp()).rulesIn(op.getBodyRegion());
}

Library readLibrary(LibraryOp op) {
  Library library;
  library.name = op.getSymName();
  library.problem = op.getProblem().getValue();
  if (DeviceAttr device = op.getDeviceAttr())
    library.device = {device.getName().str(), device.getComputeUnits()};
  library.metadata = readMetadata(op);
  if (auto labels = op.getPart<LabelsOp>())
    for (NamedAttribute label : labels.getLabels())
      library.labels.emplace(label.getName().str(),
                             cast<StringAttr>(label.getValue()).str());
  auto defaults = op.getPart<DefaultsOp>();
  for (SolutionOp solution : op.getOps<SolutionOp>())
    library.solutions.push_back(solutionOf(solution, defaults));

  Reader reader(op);
  if (auto measurements = op.getPart<MeasurementsOp>())
    library.measurements = reader.tableOf(measurements);
  if (auto measurements = op.getPart<SparseMeasurementsOp>())
    library.measurements = reader.tableOf(measurements);
  if (auto workload = op.getPart<WorkloadOp>())
    for (auto [row, calls] : llvm::enumerate(workload.getCalls()))
      library.workload.push_back({sizeAt(workload.getSizes(), row), calls});
  if (auto selector = op.getPart<SelectorOp>())
    library.selector = reader.rulesIn(selector.getBodyRegion());
  return library;
}

std::vector<Library> readLibraries(Operation *root) {
  std::vector<Library> libraries;
  root->walk([&](LibraryOp op) { libraries.push_back(readLibrary(op)); });
  return libraries;
}

} // namespace gemm
