// What gemm-select coverage prints.

#include "CoverageOutput.h"

#include "Output.h"
#include "gemm/Support/Text.h"

#include <cmath>

namespace gemm {
namespace {

using Rows = std::vector<std::vector<std::string>>;

/// What moving to the other library changes.
struct Comparison {
  explicit Comparison(const CoverageFindings &findings, size_t top) {
    for (Change change : kChanges)
      totals[change] = {};
    for (auto [index, problem] : llvm::enumerate(findings.problems)) {
      std::optional<Change> change = changeBetween(
          findings.coverage.verdicts[index], findings.other->verdicts[index]);
      if (!change)
        continue;
      totals[*change].add(problem);
      if (listed.size() < top)
        listed.emplace_back(index, *change);
    }
  }

  /// Positions of problems.
  std::vector<std::pair<size_t, Change>> listed;
  std::map<Change, Tally> totals;
};

std::string describe(const Verdict &verdict) {
  // In the order of Service.
  constexpr std::array kPhrases{
      "tuned exactly", "by a neighbour",        "by rules",
      "no solution",   "no logic for the type", "empty"};
  std::string text = kPhrases[size_t(verdict.service)];
  if (verdict.service == Service::Neighbour && verdict.row)
    text = concat("by ", *verdict.row, ", ", formatFixed(verdict.distance, 0),
                  " away");
  if (verdict.library && verdict.solution == kNoSolution)
    text = "by the run time's model";
  return verdict.ownRowPassedOver ? text + " (its own row is passed over)"
                                  : text;
}

std::string shareOf(double part, double whole) {
  return formatPercent(whole > 0 ? part / whole : 0);
}

/// A table with a line for each tally, and its shares of `total`.
class Totals {
public:
  Totals(std::string heading, const Tally &total)
      : rows{{std::move(heading), "problems", "calls", "of calls", "of flops"}},
        total(total) {}

  void add(std::string name, const Tally &tally) {
    rows.push_back({std::move(name), concat(tally.problems),
                    concat(tally.calls),
                    shareOf(double(tally.calls), double(total.calls)),
                    shareOf(tally.flops, total.flops)});
  }

  void addServices(const Coverage &coverage) {
    for (const auto &[service, tally] : coverage.byService)
      if (tally.problems > 0 || service == Service::Exact)
        add(describe(Verdict{service}), tally);
  }

  std::string str() const {
    return rows.size() > 1 ? '\n' + formatColumns(rows) : "";
  }

private:
  Rows rows;
  Tally total;
};

std::string problemsText(const CoverageFindings &findings, size_t top) {
  Rows rows{
      {"of flops", "calls", "type", "size", "served", "library", "labels"}};
  for (auto [problem, verdict] :
       llvm::zip(llvm::ArrayRef(findings.problems).take_front(top),
                 findings.coverage.verdicts))
    rows.push_back({shareOf(flopsOf(problem), findings.coverage.total.flops),
                    concat(problem.count), typeOf(problem, verdict).str(),
                    problem.size.str(), describe(verdict),
                    verdict.library ? verdict.library->name : "",
                    gemm::describe(problem.labels)});
  if (llvm::all_of(findings.problems,
                   [](const Call &problem) { return problem.labels.empty(); }))
    rows.front().pop_back();
  return rows.size() > 1 ? formatColumns(rows) : "";
}

std::string totalsText(const Coverage &coverage) {
  Totals services("served", coverage.total),
      architectures("tuned exactly on", coverage.total);
  services.addServices(coverage);
  services.add("all", coverage.total);
  for (const auto &[architecture, tally] : coverage.exactByArchitecture)
    architectures.add(architecture, tally);
  return services.str() + architectures.str();
}

std::string comparisonText(const CoverageFindings &findings,
                           const Coverage &other, size_t top) {
  Comparison comparison(findings, top);
  Rows rows{{"change", "calls", "type", "size", "here", "in the other"}};
  for (auto [index, change] : comparison.listed) {
    const Call &problem = findings.problems[index];
    const Verdict &here = findings.coverage.verdicts[index];
    rows.push_back({nameOf(change), concat(problem.count),
                    typeOf(problem, here).str(), problem.size.str(),
                    describe(here), describe(other.verdicts[index])});
  }
  Totals services("in the other", other.total), changes("change", other.total);
  services.addServices(other);
  for (const auto &[change, tally] : comparison.totals)
    changes.add(nameOf(change), tally);
  return concat(rows.size() > 1 ? '\n' + formatColumns(rows) : "",
                services.str(), changes.str());
}

void writeTally(llvm::json::OStream &json, const std::string &prefix,
                const Tally &tally) {
  json.attribute(prefix + "problems", tally.problems);
  json.attribute(prefix + "calls", tally.calls);
  json.attribute(prefix + "flops", tally.flops);
}

void writeTotals(llvm::json::OStream &json, const Coverage &coverage) {
  for (const auto &[service, tally] : coverage.byService)
    writeTally(json, concat(nameOf(service), '_'), tally);
  if (!coverage.exactByArchitecture.empty())
    json.attributeObject("architectures", [&] {
      for (const auto &[architecture, tally] : coverage.exactByArchitecture)
        json.attributeObject(*jsonText(architecture).getAsString(),
                             [&] { writeTally(json, "exact_", tally); });
    });
}

void writeVerdict(llvm::json::OStream &json, const Verdict &verdict) {
  json.attribute("served", nameOf(verdict.service));
  if (verdict.library)
    json.attribute("library", jsonText(verdict.library->name));
  if (verdict.solution != kNoSolution)
    json.attribute("solution",
                   jsonText(verdict.library->solutions[verdict.solution].name));
  if (verdict.row) {
    json.attributeObject("row", [&] { writeSize(json, *verdict.row); });
    json.attribute("distance", verdict.distance);
  }
  if (verdict.ownRowPassedOver)
    json.attribute("own_row_passed_over", true);
}

void writeProblem(llvm::json::OStream &json, const Call &problem,
                  const Verdict &verdict) {
  json.attribute("problem_type", jsonText(typeOf(problem, verdict).str()));
  writeSize(json, problem.size);
  if (!problem.labels.empty())
    json.attributeObject("labels", [&] {
      for (const auto &[name, value] : problem.labels)
        json.attribute(*jsonText(name).getAsString(), jsonText(value));
    });
  json.attribute("calls", problem.count);
  json.attribute("flops", flopsOf(problem));
  writeVerdict(json, verdict);
}

void writeComparison(llvm::json::OStream &json,
                     const CoverageFindings &findings, const Coverage &other,
                     size_t top) {
  Comparison comparison(findings, top);
  writeTotals(json, other);
  for (const auto &[change, tally] : comparison.totals)
    writeTally(json, concat(nameOf(change), '_'), tally);
  json.attributeArray("changes", [&] {
    for (auto [index, change] : comparison.listed)
      json.object([&] {
        json.attribute("change", nameOf(change));
        writeProblem(json, findings.problems[index],
                     findings.coverage.verdicts[index]);
        json.attributeObject(
            "other", [&] { writeVerdict(json, other.verdicts[index]); });
      });
  });
}

void writeErrors(llvm::json::OStream &json, llvm::StringRef key,
                 const std::vector<Error> &errors) {
  json.attributeArray(key, [&] {
    for (const Error &error : errors)
      json.object([&] {
        json.attribute("file", jsonText(error.file));
        json.attribute("line", error.line);
        json.attribute("cause", jsonText(error.message));
      });
  });
}

} // namespace

Status printCoverageText(const CoverageFindings &findings, size_t top) {
  std::string text =
      problemsText(findings, top) + totalsText(findings.coverage);
  if (findings.other)
    text += comparisonText(findings, *findings.other, top);
  if (findings.skippedCount > 0)
    text += concat("\n  skipped ", countOf(findings.skippedCount, "line"),
                   " without a GEMM call\n");
  return writeFile("-", llvm::StringRef(text).ltrim('\n'));
}

Status printCoverageJson(const CoverageFindings &findings, size_t top) {
  return printJson([&](llvm::json::OStream &json) {
    json.object([&] {
      writeTally(json, "", findings.coverage.total);
      writeTotals(json, findings.coverage);
      json.attribute("skipped_lines", findings.skippedCount);
      writeErrors(json, "skipped", findings.skipped);
      writeErrors(json, "unreadable", findings.unreadable);
      json.attributeArray("by_problem", [&] {
        for (size_t index = 0; index < std::min(top, findings.problems.size());
             ++index)
          json.object([&] {
            writeProblem(json, findings.problems[index],
                         findings.coverage.verdicts[index]);
          });
      });
      if (findings.other)
        json.attributeObject("against", [&] {
          writeComparison(json, findings, *findings.other, top);
        });
    });
  });
}

} // namespace gemm
