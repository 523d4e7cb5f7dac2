// What the user says of a table whose headings do not say it.

#ifndef GEMM_FORMATS_TABLEMEANING_H
#define GEMM_FORMATS_TABLEMEANING_H

#include "gemm/Model/Labels.h"
#include "gemm/Support/CsvReader.h"

#include <array>

namespace gemm {

/// Of a time, or of the rate that stands for one.
enum class Unit {
  Microseconds,
  Milliseconds,
  Nanoseconds,
  Seconds,
  Gflops,
  Tflops
};

/// One meaning serves all the tables of a job, so a table need not have every
/// heading that is named here.
struct TableMeaning {
  /// Headings by role, where a role is a column's name in the native CSV.
  std::map<std::string, std::string> headings;
  std::vector<std::string> ignoredHeadings;
  /// For times whose heading names no unit.
  std::optional<Unit> unit;
  /// The table describes a row-major product. Ours is its transpose, in which m
  /// and n change places, and so do A and B.
  bool isRowMajor = false;
  std::vector<std::string> labelHeadings;
  /// Labels that every row has, unless a column of the table says otherwise.
  Labels fixedLabels;
  /// A column with one of these headings is a label, but none need be there.
  /// They are the labels of the rules that the table is read for.
  std::vector<std::string> expectedLabels;

  /// What each value in a key of Triton's cache is, since its files do not say.
  std::vector<std::string> keyNames = {};

  struct Option {
    const char *name;
    /// Null for a switch.
    const char *value;
    const char *help;
  };
  /// What every program and the C API offer.
  static constexpr std::array<Option, 6> kOptions{
      {{"column", "ROLE=HEADING",
        "Read a column as m, batch, time, solution..."},
       {"ignore", "HEADING", "Leave a column out"},
       {"unit", "UNIT", "Of times: us, ms, ns, s, gflops or tflops"},
       {"label", "HEADING", "Make a column a label; NAME=VALUE labels all"},
       {"key", "NAMES", "The key=[...] of Triton's cache, such as M,N,K"},
       {"row-major", nullptr, "Tables and sizes are of a row-major product"}}};
  /// `option` is one of `kOptions`. A switch takes "", "true" or "false".
  Status set(std::string_view option, std::string_view value);

  /// `CsvReader::open`, with each column in the role that was stated for it.
  Result<CsvReader> open(const SourceFile &file,
                         const std::vector<std::string_view> &required) const;
  /// Warns of each of `roles` whose stated heading the table lacks.
  void warnOfMissingHeadings(const CsvReader &reader,
                             const std::vector<std::string_view> &roles,
                             std::vector<Error> &warnings) const;
};

} // namespace gemm

#endif // GEMM_FORMATS_TABLEMEANING_H
