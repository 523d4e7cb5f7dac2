// Writes native results with a row for each trial.

#include "LongRows.h"

#include "SolutionColumns.h"
#include "TimeColumns.h"
#include "gemm/Model/TilingFields.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Text.h"

#include "Model/Configs.h"
#include <algorithm>

namespace gemm {

/// A parameter must not be read back as a size, a time or a verdict.
static std::string headingOfParameter(std::string name) {
  std::ranges::replace_if(
      name,
      [](unsigned char letter) {
        return letter <= ' ' || letter == ',' || letter == ';';
      },
      '_');
  bool isTaken =
      name.empty() || isTimeHeading(name) || name.starts_with(kLabelPrefix) ||

      isOneOf(lettersOf(name),
              "m n k batch batchcount batchsize batches numbatches type dtype "
              "datatype transa transb transposea transposeb opa opb count "
              "callcount calls "
              "failed ok valid correct passed success verified disposition "
              "outcome error "
              "solution spread samples failure status requires device driver "
              "computeunits kernelsource clocklevel bw gb/s gbps errratio "
              "tilem tilen tilek splitk clusterm clustern");
  return isTaken ? concat(kParameterPrefix, name) : name;
}

/// On one line, so that a torn row is easy to find.
static std::string oneLineCell(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char letter) { return letter < ' '; }, ' ');
  return csvText(text);
}

RowCells cellsOf(const ProblemType &type, const Labels &labels,
                 const Size &size) {
  RowCells cells{{"type", nameOf(type.input)},
                 {"trans_a", type.transA == Transpose::N ? "0" : "1"},
                 {"trans_b", type.transB == Transpose::N ? "0" : "1"}};
  for (Dim dim : kDims)
    cells[nameOf(dim)] = concat(size[dim]);
  for (const auto &[name, value] : labels)
    cells[name == kTypeLabel ? name : lowercase(concat(kLabelPrefix, name))] =
        oneLineCell(value);
  return cells;
}

RowCells cellsOf(const Solution &solution) {
  RowCells cells{{"solution", csvText(solution.name)}};
  for (TilingField field : kTilingFields)
    cells[field.name] = concat(solution.tiling.*field.member);
  if (!solution.requirement.isAlways())
    cells["requires"] = csvText(solution.requirement.str());
  for (const auto &[name, value] : solution.parameters) {
    bool isNumber = value.getIf<int64_t>() || value.getIf<double>();
    cells[lowercase(headingOfParameter(name))] = value.isNull() ? "None"
                                                 : isNumber
                                                     ? value.str()
                                                     : oneLineCell(value.str());
  }
  return cells;
}

void Headings::add(std::string heading) {
  if (std::ranges::count(headings, lowercase(heading), lowercase) == 0)
    headings.push_back(std::move(heading));
}

void Headings::add(const Labels &labels) {
  for (const auto &[name, value] : labels)
    if (name != kTypeLabel)
      add(concat(kLabelPrefix, name));
}

void Headings::add(const Solution &solution) {
  for (TilingField field : kTilingFields)
    add(std::string(field.name));
  for (const auto &[name, value] : solution.parameters)
    add(headingOfParameter(name));
}

std::string headerLineOf(std::span<const std::string> headings) {
  std::vector<std::string> cells(headings.size());
  std::ranges::transform(headings, cells.begin(), csvText);
  return join(cells, ",") + '\n';
}

std::string lineOf(const RowCells &cells,
                   std::span<const std::string> headings) {
  std::string line;
  for (const std::string &heading : headings) {
    if (auto cell = cells.find(lowercase(heading)); cell != cells.end())
      line += cell->second;
    line += &heading == &headings.back() ? '\n' : ',';
  }
  return line;
}

std::string longResultsOf(std::span<const Library> libraries) {
  Headings described;
  for (const Library &library : libraries) {
    described.add(library.labels);
    for (const Solution &solution : library.solutions)
      described.add(solution);
  }
  std::vector<std::string> ofSize{"m",       "n",      "k",
                                  "batch",   "type",   "trans_a",
                                  "trans_b", "device", "compute_units"},
      ofSolution{"solution", "requires"};
  for (const std::string &heading : described.all())
    (heading.starts_with(kLabelPrefix) ? ofSize : ofSolution)
        .push_back(heading);
  auto continued = [](std::string line) {
    line.back() = ',';
    return line;
  };

  std::string text = continued(headerLineOf(ofSize)) +
                     continued(headerLineOf(ofSolution)) + "time_us\n";
  for (const Library &library : libraries) {
    std::vector<std::string> solutions;
    solutions.reserve(library.solutions.size());
    for (const Solution &solution : library.solutions)
      solutions.push_back(continued(lineOf(cellsOf(solution), ofSolution)));
    const Table &table = library.measurements;
    for (size_t row = 0; row < table.rows(); ++row) {
      RowCells cells =
          cellsOf(library.problem, library.labels, table.size(row));
      cells["device"] = oneLineCell(library.device.name);
      cells["compute_units"] = concat(library.device.computeUnits);
      std::string size = continued(lineOf(cells, ofSize));
      for (auto [id, cell] : table.cellsOf(row))
        text += concat(size, solutions[id],
                       isTime(cell) ? concat(cell) : "fail", '\n');
    }
  }
  return text;
}

} // namespace gemm
