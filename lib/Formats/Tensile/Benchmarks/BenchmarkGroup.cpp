// One group of a benchmark run: a CSV of speeds, and its solutions YAML.

#include "BenchmarkGroup.h"

#include "Formats/Tensile/Logic/CallFeatures.h"
#include "Formats/Tensile/Logic/Legality.h"
#include "Formats/Tensile/Logic/Solutions.h"

#include "gemm/Formats/Tensile/SizeRanges.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

#include <cfloat>

namespace gemm::tensile {
namespace {

bool isSizeHeading(std::string_view heading) {
  return heading.size() == 5 && lowercase(heading).starts_with("size");
}

/// Whether some version of Tensile writes `heading` before the solutions.
bool isLeadingHeading(std::string_view heading) {
  std::string name = lowercase(heading);
  return isSizeHeading(name) || name.starts_with("winner") ||
         isOneOf(name, "gflops gflopspercu ldd ldc lda ldb totalflops "
                       "tilespercu totalgranularity");
}

/// Whether `sizes` are every combination of two or more dimensions' values.
bool isGrid(const std::set<Size> &sizes) {
  size_t combinations = 1, varying = 0;
  for (Dim dim : kDims) {
    std::set<int64_t> extents;
    for (const Size &size : sizes)
      extents.insert(size[dim]);
    varying += extents.size() > 1;
    combinations *= extents.size();
    if (combinations > sizes.size())
      return false;
  }
  return varying >= 2;
}

class GroupReader {
public:
  GroupReader(const SourceFile &csv, CsvReader reader)
      : csv(csv), reader(std::move(reader)) {
    // Columns that we do not know may stand among the leading ones.
    auto backwards = llvm::reverse(this->reader.header());
    firstSolution =
        backwards.end() - llvm::find_if(backwards, isLeadingHeading);
  }

  Result<BenchmarkGroup> read(const SourceFile *yaml) {
    if (names().empty())
      return reader.error("the header names no solution");
    group.perComputeUnit = reader.column("gflopspercu").has_value();
    GEMM_TRY(yaml ? readYaml(*yaml) : readNames());
    GEMM_TRY(readRows());
    if (!yaml) {
      std::set<Size> sizes(group.sizes.begin(), group.sizes.end());
      (isGrid(sizes) ? group.gridSizes : group.exactSizes) = sizes;
    }
    return std::move(group);
  }

private:
  llvm::ArrayRef<std::string> names() const {
    return llvm::ArrayRef(reader.header()).drop_front(firstSolution);
  }

  Status readNames() {
    std::optional<Contraction> type = Contraction::fromName(names().front());
    if (!type)
      type = Contraction::fromName(llvm::sys::path::filename(csv.name));
    if (!type)
      return reader.error(concat(
          "neither the file's name nor the solution ", quote(names().front()),
          " starts with a problem type such as Cijk_Ailk_Bljk_SB; put the "
          "solutions YAML beside the file"));
    group.type = *type;
    if (Value::Map keys = CallFeatures::keysInName(names().front());
        !keys.empty()) {
      group.type.dialect = Dialect::HipBlasLt;
      group.typeMap = group.type.toMap(keys);
    }
    llvm::StringMap<int64_t> uses;
    for (const std::string &name : names()) {
      group.solutions.push_back(solutionFromName(name, group.type));
      group.identities.push_back(concat(uses[name]++, ' ', name));
    }
    return {};
  }

  Status readYaml(const SourceFile &yaml) {
    GEMM_TRY_ASSIGN(Document document, Document::parse(yaml));
    auto *items = document.root.getIf<Value::List>();
    if (!items)
      return document.unexpected(document.root,
                                 "a list of problem sizes and solutions");
    // Later versions put more lists of arguments before the solutions.
    auto first = llvm::find_if(
        *items, [](const Value &item) { return item.find("ProblemType"); });
    if (items->end() - first != std::ssize(names()))
      return reader.error(
          concat("the header names ", countOf(std::ssize(names()), "solution"),
                 ", but ", yaml.name, " lists ", items->end() - first,
                 "; the two must come from one run"));
    const Value &typeMap = *first->find("ProblemType");
    Dialect dialect =
        typeMap.find("GroupedGemm") ? Dialect::HipBlasLt : Dialect::Tensile;
    GEMM_TRY_ASSIGN(group.type,
                    Contraction::fromMap(document, typeMap, dialect));
    group.typeMap = typeMap;

    for (const Value &item : llvm::make_range(items->begin(), first))
      if (const Value *sizes = item.find("ProblemSizes"))
        GEMM_TRY(readProblemSizes(document, *sizes));
    for (const std::string &name : names()) {
      GEMM_TRY_ASSIGN(Solution solution,
                      readSolution(document, *first++, group.type));
      solution.name = name;
      group.identities.push_back(identityOf(solution));
      solution.requirement = requirementWithoutFarLimits(solution.parameters);
      group.solutions.push_back(std::move(solution));
    }
    return {};
  }

  /// With the limits on offsets and on work-groups, no solution would serve the
  /// far end of the domain.
  Constraint requirementWithoutFarLimits(Parameters parameters) const {
    parameters.erase("BufferLoad");
    parameters.erase("BufferStore");
    parameters["InternalSupportParams"] = {};
    return requirementOf(parameters, group.type);
  }

  Status readProblemSizes(const Document &document, const Value &node) {
    GEMM_TRY_ASSIGN(const auto *items, document.list(node, "a list of sizes"));
    std::vector<Dim> dims = group.type.dims();
    for (const Value &item : *items) {
      if (const Value *exact = item.find("Exact")) {
        Result<Size> size = parseExactSize(*exact, dims);
        if (!size.ok())
          return document.error(*exact, size.error().message);
        group.exactSizes.insert(*size);
      } else if (const Value *range = item.find("Range")) {
        Result<std::vector<Size>> sizes = expandSizeRange(*range, dims);
        if (!sizes.ok())
          return document.error(*range, sizes.error().message);
        group.gridSizes.insert(sizes->begin(), sizes->end());
        if (std::ssize(group.gridSizes) > limits::kRangeExpansion)
          return document.error(*range,
                                concat("the ranges have more than ",
                                       limits::kRangeExpansion, " sizes"));
      }
    }
    return {};
  }

  Status readRows() {
    std::vector<size_t> sizeColumns;
    for (size_t column = 0; column < firstSolution; ++column)
      if (isSizeHeading(reader.header()[column]))
        sizeColumns.push_back(column);
    std::vector<Dim> dims = group.type.dims();
    if (sizeColumns.size() != dims.size())
      return reader.error(concat(
          "the header has ", countOf(std::ssize(sizeColumns), "size column"),
          ", but ", group.type.name(), " has ", dims.size(), " indices"));
    while (true) {
      GEMM_TRY_ASSIGN(bool more, reader.next());
      if (!more)
        break;
      std::vector<int64_t> extents;
      for (size_t column : sizeColumns) {
        GEMM_TRY_ASSIGN(extents.emplace_back(),
                        reader.integer(column, 1, kMaxExtent));
      }
      Result<Size> size = sizeOfIndices(extents, dims);
      if (!size.ok())
        return reader.error(size.error().message);
      group.sizes.push_back(*size);
      GEMM_TRY(readSpeeds(group.speeds.emplace_back(names().size())));
    }
    if (group.sizes.empty())
      return reader.error("the file has a header but no results");
    return {};
  }

  Status readSpeeds(std::vector<double> &speeds) {
    for (size_t i = 0; i < speeds.size(); ++i) {
      GEMM_TRY_ASSIGN(speeds[i], speedAt(firstSolution + i));
    }
    // A row may give its winner alone.
    if (!winnerIndex || !winnerSpeed || reader.cell(*winnerIndex).empty())
      return {};
    GEMM_TRY_ASSIGN(int64_t winner,
                    reader.integer(*winnerIndex, -1, std::ssize(speeds) - 1));
    if (winner >= 0 && speeds[winner] == kUnmeasured) {
      GEMM_TRY_ASSIGN(speeds[winner], speedAt(*winnerSpeed));
    }
    return {};
  }

  Result<double> speedAt(size_t column) {
    if (reader.cell(column).empty())
      return kUnmeasured;
    GEMM_TRY_ASSIGN(double speed, reader.number(column));
    if (speed >= FLT_MIN && speed <= FLT_MAX)
      return speed;
    if (speed == 0)
      return kBroken;
    if (speed == -1)
      return kFailed;
    return reader.cellError(column,
                            "which is neither a speed nor -1 for a failure");
  }

  const SourceFile &csv;
  CsvReader reader;
  std::optional<size_t> winnerIndex = reader.column("winneridx"),
                        winnerSpeed = reader.column("winnergflops");
  size_t firstSolution;
  BenchmarkGroup group;
};

} // namespace

Result<BenchmarkGroup> BenchmarkGroup::read(const SourceFile &csv,
                                            const SourceFile *yaml) {
  GEMM_TRY_ASSIGN(CsvReader reader,
                  CsvReader::open(csv, {"sizei", "sizej", "totalflops"}));
  return GroupReader(csv, std::move(reader)).read(yaml);
}

} // namespace gemm::tensile
