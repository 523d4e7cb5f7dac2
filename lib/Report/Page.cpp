// Puts a report's figures into the page, as JSON that its scripts draw.

#include "gemm/Report/Report.h"
#include "gemm/Support/Text.h"
#include "llvm/Support/JSON.h"

#include <cmath>

namespace gemm {
namespace {

namespace json = llvm::json;

constexpr std::string_view kPage =
#include "Page.inc"
    ;
constexpr std::string_view kDataMark = "REPORTS_JSON";

class DataWriter {
public:
  DataWriter(json::OStream &out, const Report &report)
      : out(out), report(report) {}

  void write() {
    const Library &logic = *report.logic;
    RuleCounts counts = countRules(*logic.selector);
    text("name", logic.name);
    text("problem", logic.problem.str());
    text("device", logic.device.name);
    text("labels", describe(logic.labels));
    out.attribute("leaves", counts.leaves);
    out.attribute("exactEntries", counts.exactEntries);
    out.attribute("used", referencedSolutions(*logic.selector).size());
    list("solutions", logic.solutions, &DataWriter::writeSolution);
    out.attributeObject("axes", [&] {
      out.attribute("m", report.axes.m);
      out.attribute("n", report.axes.n);
      out.attribute("k", report.axes.k);
      out.attribute("batch", report.axes.batch);
    });
    out.attribute("map", report.map);
    out.attribute("ownResults", report.results == report.logic);
    out.attributeArray("resultNames", [&] {
      if (report.results)
        for (const Solution &solution : report.results->solutions)
          out.value(valid(solution.name));
    });
    writeEfficiency(report.efficiency);
    list("measured", report.measured, &DataWriter::writeMeasured);
    list("budgets", report.budgets, &DataWriter::writeBudget);
    list("baselines", report.baselines, &DataWriter::writeBaseline);
  }

private:
  static std::string valid(const std::string &text) {
    return json::isUTF8(text) ? text : json::fixUTF8(text);
  }

  void text(llvm::StringRef key, const std::string &value) {
    out.attribute(key, valid(value));
  }

  /// LLVM would write 17 digits, which is most of a large page.
  void number(llvm::StringRef key, double value) {
    out.attributeBegin(key);
    out.rawValue(std::isfinite(value)
                     ? formatDouble(std::round(value * 1e5) / 1e5)
                     : "null");
    out.attributeEnd();
  }

  template <typename T>
  void list(llvm::StringRef key, const std::vector<T> &items,
            void (DataWriter::*writeItem)(const T &)) {
    out.attributeArray(key, [&] {
      for (const T &item : items)
        out.object([&] { (this->*writeItem)(item); });
    });
  }

  void writeSolution(const Solution &solution) {
    const Tiling &tiling = solution.tiling;
    std::string tile;
    if (tiling.hasTile())
      tile = concat(tiling.m, " × ", tiling.n,
                    tiling.k ? concat(" × ", tiling.k) : "");
    if (tiling.splitK > 1)
      tile += concat(tile.empty() ? "" : ", ", "split ", tiling.splitK);
    text("name", solution.name);
    text("tile", tile);
    text("requires",
         solution.requirement.isAlways() ? "" : solution.requirement.str());
  }

  void writeEfficiency(const EfficiencySummary &efficiency) {
    number("geomean", efficiency.geomean);
    number("p5", efficiency.fifthPercentile);
    number("worst", efficiency.worst);
    out.attribute("sizes", efficiency.sizes);
  }

  void writeMeasured(const MeasuredSize &measured) {
    // In the order of SizeScore::Outcome.
    constexpr std::array kOutcomes{"scored", "unmeasured", "illegal",
                                   "unanswered"};
    const SizeScore &score = measured.score;
    for (Dim dim : kDims)
      out.attribute(nameOf(dim), score.size[dim]);
    out.attribute("outcome", kOutcomes[size_t(score.outcome)]);
    out.attribute("chosen", score.chosen);
    out.attribute("best", score.best);
    out.attribute("second", measured.runnerUp);
    number("time", score.chosenTime);
    number("bestTime", score.bestTime);
    number("secondTime", measured.runnerUpTime);
  }

  void writeBudget(const BudgetPoint &point) {
    out.attribute("added", point.added);
    writeEfficiency(point.efficiency);
  }

  void writeBaseline(const Baseline &baseline) {
    text("name", baseline.name);
    writeEfficiency(baseline.efficiency);
  }

  json::OStream &out;
  const Report &report;
};

} // namespace

std::string renderPage(std::span<const Report> reports) {
  std::string data;
  llvm::raw_string_ostream stream(data);
  json::OStream out(stream);
  out.array([&] {
    for (const Report &report : reports)
      out.object([&] { DataWriter(out, report).write(); });
  });

  size_t mark = kPage.find(kDataMark);
  std::string page(kPage.substr(0, mark));
  // Without a '<', no name can end the script element that holds the data.
  for (char letter : data)
    page += letter == '<' ? "\\u003c" : std::string_view(&letter, 1);
  return page += kPage.substr(mark + kDataMark.size());
}

} // namespace gemm
