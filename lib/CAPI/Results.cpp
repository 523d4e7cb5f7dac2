// Results, as the C API gathers them.

#include "Handles.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Text.h"

#include <cmath>

using namespace gemm;

Result<const Format *> gemm::formatNamed(const char *name, Role role) {
  if (!name)
    return static_cast<const Format *>(nullptr);
  GEMM_TRY_ASSIGN(const Format *format, findFormat(formats(), name));
  if (!format->serves(role))
    return Error{concat("the format ", quote(name), " holds no ",
                        role == Role::Logic ? "logic" : "results")};
  return format;
}

Result<ResultsOptions> GemmResults::toRead() const {
  if (options.inputs.empty())
    return Error{"no results were added"};
  ResultsOptions stated = options;
  for (Input &input : stated.inputs) {
    input.format = input.format ? input.format : format;
    input.meaning = meaning;
  }
  stated.workload.meaning = meaning;
  return stated;
}

GemmResults *gemmResultsCreate() { return new GemmResults; }

void gemmResultsDestroy(GemmResults *results) { delete results; }

const char *gemmResultsNotes(const GemmResults *results) {
  return results ? results->notes.c_str() : "";
}

static Status addInput(GemmResults &results, GemmInputKind kind, Input input) {
  if (input.path.empty())
    return Error{"an input needs a path or a name"};
  if (kind == GemmInputResults)
    results.options.inputs.push_back(std::move(input));
  else if (kind == GemmInputSolutions)
    results.options.solutions = std::move(input);
  else if (kind == GemmInputWorkload)
    results.options.workload = std::move(input);
  else
    return Error{concat("there is no kind of input ", int(kind))};
  return {};
}

GemmError *gemmResultsAddFile(GemmResults *results, GemmInputKind kind,
                              const char *path) {
  return attempt({results, path},
                 [&] { return addInput(*results, kind, {path}); });
}

GemmError *gemmResultsAddBuffer(GemmResults *results, GemmInputKind kind,
                                const char *name, const char *bytes,
                                size_t length) {
  return attempt({results, name, bytes}, [&] {
    Input input(name);
    input.contents.emplace(bytes, length);
    return addInput(*results, kind, std::move(input));
  });
}

/// As long results, so that the one reader checks them as it checks any file.
static Result<std::string> csvOf(const int64_t *sizes, size_t rows,
                                 std::span<const char *const> solutions,
                                 const double *times) {
  if (llvm::is_contained(solutions, nullptr))
    return Error{"the name of a solution is a null pointer"};
  std::string csv = "m,n,k,batch,solution,time_us\n";
  for (size_t row = 0; row < rows; ++row, sizes += kDims.size()) {
    Size size{sizes[0], sizes[1], sizes[2], sizes[3]};
    if (!size.inDomain())
      return Error{concat("row ", row, " has the size ", size,
                          ", and extents go from 1 to ", kMaxExtent)};
    for (const char *solution : solutions) {
      double time = *times++;
      if (time <= 0)
        return Error{concat("row ", row, " has the time ", time, " for ",
                            quote(solution), ", which is not positive")};
      if (!std::isnan(time))
        csv += concat(size.m, ',', size.n, ',', size.k, ',', size.batch, ',',
                      csvText(solution), ',',
                      std::isinf(time) ? "fail" : formatDouble(time), '\n');
    }
  }
  return csv;
}

GemmError *gemmResultsAddTimes(GemmResults *results, const int64_t *sizes,
                               size_t sizeCount, const char *const *solutions,
                               size_t solutionCount, const double *times) {
  return attempt({results, sizes, static_cast<const void *>(solutions), times},
                 [&]() -> Status {
                   Input input("<times>");
                   input.format = &kCsvFormat;
                   GEMM_TRY_ASSIGN(input.contents,
                                   csvOf(sizes, sizeCount,
                                         {solutions, solutionCount}, times));
                   return addInput(*results, GemmInputResults,
                                   std::move(input));
                 });
}

GemmError *gemmResultsSetOption(GemmResults *results, const char *option,
                                const char *value) {
  return attempt({results, option, value}, [&]() -> Status {
    std::string_view name = option;
    ResultsOptions &options = results->options;
    if (name == "name") {
      options.name = value;
    } else if (name == "type") {
      GEMM_TRY(parseProblemType(value));
      options.type = value;
    } else if (name == "size") {
      GEMM_TRY(parseSize(value));
      options.size = value;
    } else if (name == "compute-units") {
      int64_t count = parseInteger(value).value_or(-1);
      if (count < 0 || count > kMaxExtent)
        return Error{
            concat("expected a count of compute units, got ", quote(value))};
      options.computeUnits = count;
    } else if (name == "format") {
      GEMM_TRY_ASSIGN(results->format, formatNamed(value, Role::Results));
    } else if (std::ranges::count(TableMeaning::kOptions, name,
                                  &TableMeaning::Option::name)) {
      return results->meaning.set(name, value);
    } else {
      return Error{concat("there is no option ", quote(name),
                          ", only name, type, size, compute-units, format, "
                          "column, ignore, unit, label, key and row-major")};
    }
    return {};
  });
}
