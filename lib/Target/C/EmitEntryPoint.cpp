// The C function that finds one of a header's libraries.

#include "CUnit.h"

#include "Target/EntryPoint.h"

namespace gemm {

static constexpr std::string_view kLibraryType = R"(
typedef struct {
  const char *name, *type, *device;
  /* Each is "name=value". A null pointer ends them. */
  const char *const *labels;
  int (*select)(int64_t m, int64_t n, int64_t k, int64_t batch);
  int (*rank)(int64_t m, int64_t n, int64_t k, int64_t batch, int *solutions, int capacity);
  const char *(*solution_name)(int solution);
} $_library;

)";

static constexpr std::string_view kRoute = R"(
/* The one of `labels` that has the name of `label`, or a null pointer. */
static inline const char *$_namesake(const char *const *labels, const char *label) {
  for (; labels && *labels; ++labels)
    if (strncmp(*labels, label, strcspn(label, "=") + 1) == 0)
      return *labels;
  return NULL;
}

/* 0 if the library cannot serve, 1 if it has a label that was not asked for,
 * and otherwise 2. */
static inline int $_suitability(const $_library *library, const char *type,
    const char *device, const char *const *labels) {
  if ((type && strcmp(type, library->type) != 0) ||
      (device && *library->device && strcmp(device, library->device) != 0))
    return 0;
  for (const char *const *asked = labels; asked && *asked; ++asked) {
    const char *own = $_namesake(library->labels, *asked);
    if (own ? strcmp(own, *asked) != 0 : strcspn(*asked, "=") + 1 != strlen(*asked))
      return 0;
  }
  for (const char *const *own = library->labels; *own; ++own)
    if (!$_namesake(labels, *own))
      return 1;
  return 2;
}

/* The library for a type such as "f16_TN", a device, and labels such as
 * {"epilogue=gelu", NULL}. Any of the three may be a null pointer, and so is the
 * result unless just one library suits. Call this once, and keep the result. */
GEMM_SELECT_API const $_library *$_route(const char *type, const char *device,
    const char *const *labels) {
  const $_library *found = NULL;
  int best = 0;
  for (size_t i = 0; i < sizeof $_libraries / sizeof *$_libraries; ++i) {
    const int own = $_suitability(&$_libraries[i], type, device, labels);
    if (own > 0 && own >= best)
      found = own > best ? &$_libraries[i] : NULL;
    best = own > best ? own : best;
  }
  return found;
}
)";

std::string emitEntryPoint(std::span<const Library> libraries,
                           std::span<const CSection> sections) {
  std::string stem = sharedStemOf(libraries);
  std::string prefix = stem.empty() ? "gemm" : identifierOf(stem);
  SourceWriter labels, rows;
  for (size_t index = 0; index < libraries.size(); ++index) {
    const Library &library = libraries[index];
    const CSection &section = sections[index];
    std::string list = concat(prefix, "_labels_", index), items;
    for (const auto &[name, value] : library.labels)
      if (name != kTypeLabel)
        items += cString(concat(name, '=', value)) + ", ";
    labels.line("static const char *const ", list, "[] = {", items, "NULL};");
    rows.line("  {", cString(library.name), ", ", cString(library.typeName()),
              ", ", cString(library.device.name), ", ", list, ",\n   ",
              section.prefix, "_select, ", section.prefix, "_rank, ",
              section.prefix, "_solution_name},");
  }

  // Two headers with one prefix can be included together, but a call of their
  // entry point then fails to build.
  std::string guard = "GEMM_ROUTE_" + prefix;
  uint32_t fingerprint = std::hash<std::string>()(rows.str()) % INT32_MAX;
  SourceWriter out;
  out.line("\n#ifndef ", guard, "\n#define ", guard, ' ', fingerprint);
  out.verbatim(fillIn(kLibraryType, prefix));
  out.verbatim(labels.str());
  out.line("\nstatic const ", prefix, "_library ", prefix, "_libraries[] = {\n",
           rows, "};");
  out.verbatim(fillIn(kRoute, prefix));
  out.line("\n#elif ", guard, " != ", fingerprint);
  out.line("#define ", prefix, "_route ", prefix,
           "_route_is_in_two_headers_so_give_each_a_name");
  out.line("#endif /* ", guard, " */");
  return out.str();
}

} // namespace gemm
