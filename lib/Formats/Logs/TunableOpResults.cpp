// PyTorch TunableOp's files as calls, as results and as logic.

#include "gemm/Formats/TunableOp.h"

#include "BlasCall.h"
#include "BlasLog.h"
#include "Formats/Common/Format.h"
#include "Formats/Common/TunerTime.h"
#include "Formats/Tensile/Notation/CallLabels.h"
#include "Formats/Tensile/Notation/Versions.h"
#include "gemm/Formats/Tensile/Names.h"
#include "gemm/Formats/Tuners.h"
#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm {
namespace {

/// PyTorch's name for leaving the choice to the BLAS library.
constexpr const char *kDefault = "Default";
/// The label of rows whose operands have a scale for each row.
constexpr const char *kScaling = "scaling", *kRowwise = "rowwise";

Device deviceOf(const TunableOpFile &file) {
  for (const auto &[key, value] : file.validators)
    if (key == "GCN_ARCH_NAME")
      return {value.substr(0, value.find(':'))};
  return {};
}

/// A solution's number means another kernel in another release.
void warnOfOtherVersions(Library &library, const TunableOpFile &parsed,
                         const SourceFile &file, ResultsBuilder &results) {
  for (const auto &[key, value] : parsed.validators)
    if (auto earlier = library.metadata.find(key);
        earlier != library.metadata.end() && earlier->second != Value(value)) {
      results.warn(
          file.error(0, concat("its ", key, " is ", quote(value),
                               ", but that of earlier ", library.problem,
                               " results is ", quote(earlier->second.str()),
                               "; one name may now stand for two kernels")));
      library.metadata[tensile::kMixedVersions] = key;
    }
}

/// The winners gathered so far, which may be from earlier files.
Exact &winnersOf(LibraryBuilder &builder, const TunableOpFile &file) {
  Library &library = builder.library;
  if (!library.selector) {
    library.selector =
        Rules{{Exact{}}, {Pick{builder.addSolution({kDefault})}}};
    for (const auto &[key, value] : file.validators)
      library.metadata.emplace(key, value);
  }
  return *library.selector->front().getIf<Exact>();
}

/// What keeps a row's winner from serving other calls of its size and type.
Labels modeOf(const TunableOpRow &row) {
  Labels labels;
  if (row.hasBias)
    labels[tensile::label::kBias] = tensile::label::kOn;
  if (row.hasRowScales)
    labels[kScaling] = kRowwise;
  return labels;
}

Labels labelsOfRow(const TunableOpRow &row) {
  using namespace tensile::label;
  Labels labels = modeOf(row);
  labels[kTunableOp] = concat(row.operation, ',', row.problem);
  if (row.operation.starts_with("Scaled"))
    labels[kScaleAB] = row.hasRowScales ? "vector" : "scalar";
  std::vector<std::string_view> words = split(row.problem, '_');
  if (auto ld = std::ranges::find(words, "ld"); words.end() - ld > 3)
    for (const char *name : {kLda, kLdb, kLdc})
      labels[name] = *++ld;
  return labels;
}

} // namespace

/// The file has no call counts, so each of its problems is one call.
static Result<CallList> parseTunableOpCalls(const SourceFile &file,
                                            const TableMeaning &meaning) {
  GEMM_TRY_ASSIGN(TunableOpFile parsed, parseTunableOp(file));
  CallList list;
  for (const TunableOpRow &row : parsed.rows) {
    TypePattern type = TypePattern::of(row.type);
    type.tensileName = tensileNameOf(row.type);
    list.calls.push_back({.type = std::move(type),
                          .size = row.size,
                          .line = row.line,
                          .labels = labelsToKeep(labelsOfRow(row), meaning)});
  }
  list.skippedCount = std::ssize(parsed.skipped);
  list.skipped = std::move(parsed.skipped);
  return requireCalls(std::move(list), file);
}

static Status importTunableOp(const SourceFile &file, ResultsBuilder &results) {
  GEMM_TRY_ASSIGN(TunableOpFile parsed, parseTunableOp(file));
  for (Error &reason : parsed.skipped)
    results.warn(std::move(reason));
  std::erase_if(parsed.rows, [](const TunableOpRow &row) {
    return row.solution.empty() || !row.size.inDomain();
  });
  if (parsed.rows.empty())
    return file.error(
        0, "this TunableOp file names no winners; a list of untuned problems "
           "can serve as --workload, --log or --sizes");
  // Of the rows for one size, one without padding counts.
  std::ranges::stable_sort(parsed.rows, std::greater(), &TunableOpRow::packed);

  Device device = deviceOf(parsed);
  std::map<LibraryBuilder *, std::map<Size, SolutionId>> winners;
  for (const TunableOpRow &row : parsed.rows) {
    LibraryBuilder &builder =
        results.labelledLibraryFor(row.type, device, {}, modeOf(row));
    auto [known, isNew] = winners.try_emplace(&builder);
    if (isNew) {
      warnOfOtherVersions(builder.library, parsed, file, results);
      for (const Exact::Entry &entry : winnersOf(builder, parsed).entries)
        known->second.emplace(entry.size, entry.solution);
    }
    if (known->second.contains(row.size))
      continue;
    SolutionId winner = builder.addSolution({row.solution});
    known->second.emplace(row.size, winner);
    if (row.milliseconds)
      builder.addCellFromFile(builder.addSize(row.size, RowRole::Exact), winner,
                              cellOf(row.milliseconds, kMillisecond),
                              {file.name, row.line});
    GEMM_TRY(builder.checkLimit());
  }
  for (const auto &[builder, bySize] : winners) {
    std::vector<Exact::Entry> &entries = winnersOf(*builder, parsed).entries;
    entries.clear();
    for (const auto &[size, solution] : bySize)
      entries.push_back({size, solution});
  }
  return {};
}

Result<std::vector<Library>> importTunableOpLogic(SourceFile file) {
  GEMM_TRY_ASSIGN(file, asText(std::move(file)));
  ResultsBuilder results({});
  GEMM_TRY(importTunableOp(file, results));
  return results.finish();
}

constexpr Format kTunableOpFormat{
    .name = "tunableop",
    .description = "a TunableOp file",
    .recognizes =
        [](const SourceFile &file) { return isTunableOp(file.contents); },
    .readCalls = parseTunableOpCalls,
    .readResults = readEach<importTunableOp>,
    .readLogic = readWinners<importTunableOp>};

} // namespace gemm
