// The items of a logic file that a library keeps in its metadata.

#ifndef GEMM_LIB_FORMATS_TENSILE_LOGIC_FIELDS_H
#define GEMM_LIB_FORMATS_TENSILE_LOGIC_FIELDS_H

#include "CallFeatures.h"
#include "Contraction.h"

#include "gemm/Model/Library.h"

namespace gemm::tensile {

/// What a library was read from.
enum class Form { Other, Benchmark, List, Mapping, Installed };
Form formOf(const Library &library);
Dialect dialectOf(const Library &library);
void setForm(Library &library, Form form, Dialect dialect);

/// The name that the item at `position` of the list form is kept under. The
/// mapping form's items keep their keys.
std::string listItemName(size_t position, Dialect dialect);

/// Null if the library has no such item.
const Value *findField(const Library &library, std::string_view name);
/// Adds a null item if there is none.
Value &field(Library &library, std::string_view name);
/// Every item, by name.
Parameters fieldsOf(const Library &library);

/// Keeps what a logic file will need to say of a benchmark run.
void describeBenchmark(Library &library, const Contraction &type,
                       const Value &typeMap, bool perComputeUnit);

/// Makes an export of rules be for that library, with that kind of table.
/// Either may be empty.
Status setKindOfFile(Library &library, std::string_view blas,
                     std::string_view table);

/// The item of hipBLASLt's logic whose keys a solution may leave out.
const char *defaultSolutionNameOf(const Library &library);

/// Makes an export write each solution's index afresh.
void noteSolutionsMoved(Library &library);

Contraction contractionOf(const Library &library);
/// hipBLASLt's features that a type's name here leaves out, such as a bias.
std::string extraFeaturesOf(const Library &library);
CallFeatures callFeaturesOf(const Library &library);
/// The kind of table that the file names, or else Tensile's default.
std::string statedKindOf(const Library &library);
/// Whether the library lists solutions and has no table, by design.
bool isTableless(const Library &library);
/// How the library's table is searched, even while it has no rows.
Nearest::Metric metricOf(const Library &library);
/// The speed that a file gives for a cell of the measurements; 0 if it has no
/// time.
double measuredSpeed(const Library &library, size_t row, SolutionId solution);

/// Tensile's name for a way to search a table, and back.
const char *matchingKindOf(Nearest::Metric metric);
std::optional<Nearest::Metric> parseMatchingKind(std::string_view kind,
                                                 Dialect dialect);

/// Where and when the run time consults a library.
struct Scope {
  /// Empty for any GPU.
  std::string architecture;
  /// 0 for any count.
  int64_t computeUnits = 0;
  std::optional<bool> isApu;
  std::string perfMetric = "DeviceEfficiency";

  bool isExperimental() const { return perfMetric.starts_with("Experimental"); }
  bool isPerComputeUnit() const { return perfMetric == "CUEfficiency"; }
  /// The hardware, as in "gfx90a with 104 compute units".
  std::string str() const;
  bool operator==(const Scope &) const = default;
};
Scope scopeOf(const Library &library);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_LOGIC_FIELDS_H
