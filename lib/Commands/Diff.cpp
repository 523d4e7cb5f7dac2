// gemm-select diff: where two sets of rules decide differently.

#include "Driver/Diff.h"
#include "Command.h"
#include "Output.h"
#include "gemm/Support/Text.h"

#include <cmath>

namespace gemm {
namespace {

std::string textOf(const ChangedRegion &region) {
  if (!region.example)
    return "not proved alike, though no size was found to change";
  std::string text = concat(region.before, " -> ", region.after);
  if (!region.isOneSize)
    text += concat(" at ", *region.example);
  if (region.speedup.sizes > 0)
    text += concat("; ", formatFixed(region.speedup.geomean, 3),
                   " times the speed on ",
                   countOf(int64_t(region.speedup.sizes), "measured size"));
  return text;
}

std::string textOf(const ChangedRow &row) {
  auto textOfSide = [](const std::optional<ChangedRow::Side> &side) {
    return !side ? ""
           : side->speed == 0
               ? side->solution
               : concat(side->solution, " (speed ", side->speed, ')');
  };
  auto textOfValue = [](const Value &value) {
    return value.isNull() ? "unset" : value.str();
  };
  std::vector<std::string> parameters;
  parameters.reserve(row.parameters.size());
  for (const auto &[name, before, after] : row.parameters)
    parameters.push_back(
        concat(name, ' ', textOfValue(before), " -> ", textOfValue(after)));
  return concat("  row ", row.size, ' ', row.kind(), ": ",
                textOfSide(row.before), row.before && row.after ? " -> " : "",
                textOfSide(row.after), parameters.empty() ? "" : "\n    ",
                join(parameters, ", "), '\n');
}

std::string textOf(std::span<const ChangedRow> rows, size_t limit) {
  if (rows.empty())
    return "";
  auto count = [&](std::string_view kind) {
    return std::ranges::count(rows, kind, &ChangedRow::kind);
  };
  std::string text =
      concat("  ", countOf(count("added"), "row"), " added, ", count("retuned"),
             " retuned, ", count("removed"), " removed\n");
  for (const ChangedRow &row : rows.first(std::min(limit, rows.size())))
    text += textOf(row);
  return text;
}

std::string textOf(const DiffReport::Changed &changed, size_t limit) {
  const auto &[library, regions, speedup, rows] = changed;
  std::string text =
      concat(library, ": ", countOf(std::ssize(regions), "region"), " differ",
             regions.size() == 1 ? "s\n" : "\n");
  for (const ChangedRegion &region : llvm::ArrayRef(regions).take_front(limit))
    text += concat("  ", region.sizes, "\n    ", textOf(region), '\n');
  if (regions.size() > limit)
    text += concat("  and ", regions.size() - limit,
                   " more; see --limit or --json\n");
  if (speedup.sizes > 0)
    text +=
        concat("  on ", countOf(int64_t(speedup.sizes), "measured size"), ": ",
               formatFixed(speedup.geomean, 3), " times the speed (geomean), ",
               formatFixed(speedup.worst, 3), " at worst\n");
  return text + textOf(rows, limit);
}

void writeSpeedup(llvm::json::OStream &json, const EfficiencySummary &speedup) {
  json.attribute("measured_sizes", speedup.sizes);
  if (speedup.sizes == 0)
    return;
  json.attribute("speedup", speedup.geomean);
  json.attribute("worst_speedup", speedup.worst);
}

void writeJson(llvm::json::OStream &json, const ChangedRegion &region) {
  json.attribute("sizes", region.sizes);
  writeSpeedup(json, region.speedup);
  if (region.example)
    json.attributeObject("example", [&] {
      writeSize(json, *region.example);
      json.attribute("before", jsonText(region.before));
      json.attribute("after", jsonText(region.after));
    });
}

void writeJson(llvm::json::OStream &json, const ChangedRow &row) {
  writeSize(json, row.size);
  json.attribute("change", row.kind());
  for (auto [key, side] :
       {std::pair("before", row.before), {"after", row.after}})
    if (side)
      json.attribute(
          key, llvm::json::Object{
                   {"solution", jsonText(side->solution)},
                   {"speed", std::isfinite(side->speed) ? side->speed : 0}});
  json.attributeArray("parameters", [&] {
    for (const auto &[name, before, after] : row.parameters)
      json.value(llvm::json::Object{{"name", jsonText(name)},
                                    {"before", jsonText(before.str())},
                                    {"after", jsonText(after.str())}});
  });
}

void writeJson(llvm::json::OStream &json, const DiffReport &report) {
  json.attribute("alike", report.areAlike());
  for (auto [key, unpaired] :
       {std::pair("removed", &report.removed), {"added", &report.added}})
    json.attributeArray(key, [&] {
      for (const DiffReport::Unpaired &each : *unpaired)
        json.value(jsonText(each.library));
    });
  json.attributeArray("changed", [&] {
    for (const DiffReport::Changed &changed : report.changed)
      json.object([&] {
        json.attribute("name", jsonText(changed.library));
        writeSpeedup(json, changed.speedup);
        json.attributeArray("regions", [&] {
          for (const ChangedRegion &region : changed.regions)
            json.object([&] { writeJson(json, region); });
        });
        if (!changed.rows.empty())
          json.attributeArray("rows", [&] {
            for (const ChangedRow &row : changed.rows)
              json.object([&] { writeJson(json, row); });
          });
      });
  });
}

struct Diff : Command {
  void declare(Flags &flags) override {
    flags.add("", options.before, "", "OLD", cl::Required);
    flags.add("", options.after, "", "NEW", cl::Required);
    flags.reads(Role::Logic, options.before);
    flags.reads(Role::Logic, options.after);
    flags.add("results", options.results.inputs, "file",
              "Weigh changes by these results, not the libraries' own");
    flags.addResults(options.results);
    flags.add("range-tree", options.rangeTree,
              "Compare imported logic by its range trees");
    flags.add("architecture", options.architecture, "name",
              "Compare only the logic for this GPU");
    flags.add("arch", options.architecture, "name", "Short for --architecture");
    flags.add("limit", limit, "count",
              "How many regions and rows of a library to list (20)");
    flags.add("json", asJson, "Print one JSON object, with every region");
  }

  Result<int> run() override {
    GEMM_TRY_ASSIGN(DiffReport report, diffLogic(options, console));
    GEMM_TRY(asJson ? printJson([&](auto &json) {
      json.object([&] { writeJson(json, report); });
    })
                    : printText(report));
    return report.areAlike() ? 0 : 1;
  }

  Status printText(const DiffReport &report) const {
    std::string text = report.areAlike() ? "the two decide alike\n" : "";
    for (auto [unpaired, side] : {std::pair(&report.removed, &options.before),
                                  {&report.added, &options.after}})
      for (const auto &[library, description] : *unpaired)
        text +=
            concat(library, " (", description, "): only in ", side->path, '\n');
    for (const DiffReport::Changed &changed : report.changed)
      text += textOf(changed, limit);
    return writeFile("-", text);
  }

  DiffOptions options;
  int64_t limit = 20;
  bool asJson = false;
};

RegisterCommand<Diff> diffCommand(
    "diff", "Show which sizes change solution, and what that gains or costs",
    "gemm-select diff old.mlir new.mlir --results results.csv\n\n"
    "The exit status is 0 if the two are proved to decide alike, and otherwise "
    "1.");

} // namespace
} // namespace gemm
