// hipblaslt-bench's output as results, and override files as logic.

#include "BenchRows.h"
#include "SolutionIndex.h"

#include "Formats/Common/TunerTime.h"
#include "Formats/Logs/BlasCall.h"
#include "Formats/Logs/BlasLog.h"
#include "Formats/Logs/CallTally.h"
#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/Solutions.h"
#include "Formats/Tensile/Notation/CallLabels.h"
#include "Formats/Tensile/Notation/Versions.h"
#include "Formats/Tensile/TensileFormats.h"
#include "Model/ImportedLogic.h"
#include "llvm/ADT/STLExtras.h"

namespace gemm::tensile {
namespace {

/// Calls with other features, such as a bias, get another library.
Result<LibraryBuilder *> builderFor(const BenchRow &row,
                                    ResultsBuilder &results) {
  Contraction type = Contraction::fromType(row.call.type.resolve());
  if (labelOf(row.call.labels, label::kBlas) == label::kHipblaslt)
    type.dialect = Dialect::HipBlasLt;
  Value typeMap = type.toMap(CallFeatures::keysFor(row.call.labels));
  std::vector<std::string> words;
  for (const auto &[name, value] : row.call.labels)
    if (!CallFeatures::keysFor({{name, value}}).empty())
      words.push_back(value == label::kOn ? name : concat(name, '_', value));

  LibraryBuilder &builder =
      results.libraryFor(row.call.type.resolve(), row.device, join(words, "_"));
  Library &library = builder.library;
  if (formOf(library) == Form::Other)
    describeBenchmark(library, type, typeMap, /*perComputeUnit=*/false);
  library.metadata[kHasOwnFallback] = true;
  if (!row.gitVersion.empty())
    if (const Value &earlier =
            library.metadata.try_emplace(kGitVersion, row.gitVersion)
                .first->second;
        earlier != Value(row.gitVersion))
      return Error{concat("the row is from hipBLASLt ", quote(row.gitVersion),
                          ", and earlier ones are from ", quote(earlier.str()),
                          "; an index means another kernel in another build")};
  return &builder;
}

Solution solutionOf(const BenchRow &row, const Library &library) {
  Solution solution =
      solutionFromName(row.solutionName, contractionOf(library));
  bool isLt = labelOf(row.call.labels, label::kBlas) == label::kHipblaslt;
  solution.name =
      SolutionIndex{isLt ? Dialect::HipBlasLt : Dialect::Tensile, *row.index}
          .name();
  if (!row.solutionName.empty())
    solution.parameters["SolutionNameMin"] = row.solutionName;
  return solution;
}

/// An override file's winners also become rules, which answer nowhere else.
template <bool ListsWinners>
Status importBenchRows(const SourceFile &file, ResultsBuilder &results) {
  GEMM_TRY_ASSIGN(std::vector<BenchRow> rows, readBenchRows(file));
  if (auto first = std::ranges::find(rows, true, &BenchRow::isAdjusted);
      first != rows.end()) {
    results.warn(file.error(first->call.line,
                            "rows with a splitK or a wgm are skipped, "
                            "since an index does not carry those"));
    llvm::erase_if(rows, std::mem_fn(&BenchRow::isAdjusted));
  }
  auto isUnusable = [](const BenchRow &row) {
    return !row.index || !row.call.size.inDomain();
  };
  if (auto first = llvm::find_if(rows, isUnusable); first != rows.end()) {
    Error cause = file.error(
        first->call.line,
        concat(countOf(llvm::count_if(rows, isUnusable), "row"),
               " without a solution's index, or with an empty size, "
               "cannot be used; run hipblaslt-bench with --print_kernel_info"));
    llvm::erase_if(rows, isUnusable);
    if (rows.empty())
      return cause;
    results.warn(cause);
  }

  std::map<Library *, std::map<Size, SolutionId>> winners;
  for (const BenchRow &row : rows) {
    Result<LibraryBuilder *> found = builderFor(row, results);
    if (!found.ok())
      return file.error(row.call.line, found.error().message);
    LibraryBuilder &builder = **found;
    SolutionId solution = builder.addSolution(solutionOf(row, builder.library));
    if (row.microseconds && (!ListsWinners || row.microseconds != 0))
      builder.addCellFromFile(
          builder.addSize(row.call.size,
                          ListsWinners ? RowRole::Exact : RowRole::Sample),
          solution, cellOf(row.microseconds, 1), {file.name, row.call.line});
    GEMM_TRY(builder.checkLimit());
    // Of the rows for one size, hipBLASLt tries the last first.
    if (ListsWinners)
      winners[&builder.library][row.call.size] = solution;
  }
  for (auto &[library, bySize] : winners) {
    if (library->selector)
      for (const Exact::Entry &entry :
           library->selector->front().getIf<Exact>()->entries)
        bySize.emplace(entry.size, entry.solution);
    Exact exact;
    for (auto [size, solution] : bySize)
      exact.entries.push_back({size, solution});
    library->selector = Rules{{std::move(exact)}};
  }
  return {};
}

/// Each size counts as one call, unless the file logs its commands too.
Result<CallList> readBenchCalls(const SourceFile &file,
                                const TableMeaning &meaning) {
  if (CallList logged = parseBlasLog(file, meaning); !logged.calls.empty())
    return logged;
  GEMM_TRY_ASSIGN(std::vector<BenchRow> rows, readBenchRows(file));
  CallTally tally;
  for (BenchRow &row : rows) {
    row.call.labels = labelsToKeep(std::move(row.call.labels), meaning);
    tally.add(std::move(row.call));
  }
  for (Call &call : tally.list.calls)
    call.count = 1;
  return std::move(tally.list);
}

} // namespace

constexpr Format kOverrideFormat{
    .name = "blas-override",
    .description = "an override file of rocBLAS or hipBLASLt",
    .recognizes =
        [](const SourceFile &file) {
          std::string_view header = benchHeaderIn(file.contents);
          return header.find("input_type") != header.npos ||
                 header.find("gcnArchName") != header.npos;
        },
    .readCalls = readBenchCalls,
    .readResults = readEach<importBenchRows<true>>,
    .readLogic = readWinners<importBenchRows<true>>};

constexpr Format kBenchOutputFormat{
    .name = "hipblaslt-bench",
    .description = "the output of hipblaslt-bench",
    .recognizes =
        [](const SourceFile &file) {
          return !benchHeaderIn(file.contents).empty();
        },
    .readCalls = readBenchCalls,
    .readResults = readEach<importBenchRows<false>>};

} // namespace gemm::tensile
