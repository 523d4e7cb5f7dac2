// A runner that answers from a table, so that tuning needs no device.

#include "Replay.h"

#include "Protocol/Runner.h"

#include <unordered_map>

namespace gemm {
namespace {

class ReplayRunner : public protocol::Runner {
public:
  explicit ReplayRunner(std::span<const Library> libraries) {
    for (const Library &library : libraries) {
      Replayed &replayed = tables.emplace_back(Replayed{&library});
      for (const Size &size : library.measurements.sizes())
        replayed.rows.emplace(size, replayed.rows.size());
    }
  }

  Result<protocol::Description>
  describe(const protocol::Problem &problem) override {
    const Replayed *table = tableFor(problem);
    if (!table)
      return protocol::Description{tables.front().library->device};
    return protocol::Description{
        table->library->device, {}, {}, table->library->solutions};
  }

  protocol::Outcome time(const protocol::Request &request) override {
    const Replayed *table = tableFor(request.problem);
    if (!table || !table->rows.contains(request.size))
      return protocol::Outcome::skipped("the table lacks this size");
    SolutionId id = table->library->findSolution(request.solution);
    double cell =
        id == kNoSolution
            ? kUnmeasured
            : table->library->measurements.at(table->rows.at(request.size), id);
    if (isTime(cell))
      return {cell};
    return protocol::Outcome::failed(isFailure(cell) ? "it failed in the table"
                                                     : "the table has no time");
  }

private:
  struct Replayed {
    const Library *library;
    std::unordered_map<Size, size_t, SizeHash> rows = {};
  };

  /// A lone table often states no type, and answers for any.
  const Replayed *tableFor(const protocol::Problem &problem) const {
    for (const Replayed &table : tables)
      if (tables.size() == 1 ||
          (TypePattern::of(problem.type).matches(table.library->problem) &&
           problem.labels == table.library->labels))
        return &table;
    return nullptr;
  }

  std::vector<Replayed> tables;
};

} // namespace

Status replayResults(ResultsOptions options, Listener &listener) {
  if (options.inputs.empty())
    return Error{"name the results to replay"};
  options.outliers = OutlierPolicy::Trust;
  GEMM_TRY_ASSIGN(std::vector<Library> libraries,
                  openResults(options, listener));
  return ReplayRunner(libraries).serve();
}

} // namespace gemm
