// The Python functions that find one of a module's libraries, and ask it.

#include "PythonModule.h"

#include "llvm/ADT/STLExtras.h"

namespace gemm {

static constexpr std::string_view kLibraryType = R"(
class _Library(NamedTuple):
    name: str
    type: str
    device: str
    labels: dict[str, str]
    select: Callable[[int, int, int, int], Solution | None]
    rank: Callable[[int, int, int, int, int | None], list[Solution]]
)";

static constexpr std::string_view kFunctions = R"(
@functools.lru_cache(maxsize=1 << 10)
def _route(type: str | None, device: str | None, /, **labels: str) -> _Library | None:
    found = [library for library in $
             if type in (None, library.type) and (not library.device or device in (None, library.device))
             and all(library.labels.get(name, "") == value for name, value in labels.items())]
    found = [library for library in found if library.labels.keys() <= labels.keys()] or found
    if len(found) > 1:
        raise ValueError(f"both {found[0].name} and {found[1].name} could answer; "
                         "state the type, the device or a label")
    return found[0] if found else None


def select(m: int, n: int, k: int, batch: int = 1, *,
           type: str | None = None, device: str | None = None, **labels: Any) -> Solution | None:
    """Asks the library for a type such as "f16_TN", a device and labels, if there is one."""
    library = _route(type, device, **{name: str(value) for name, value in labels.items()})
    return library.select(m, n, k, batch) if library else None


def rank(m: int, n: int, k: int, batch: int = 1, count: int | None = None, *,
         type: str | None = None, device: str | None = None, **labels: Any) -> list[Solution]:
    """Up to `count` legal answers of the library that `select` asks, the best first."""
    library = _route(type, device, **{name: str(value) for name, value in labels.items()})
    return library.rank(m, n, k, batch, count) if library else []
)";

void emitEntryPoint(PythonModule &module, std::span<const Library> libraries,
                    std::span<const std::string> prefixes) {
  std::vector<std::string> rows;
  for (auto [library, prefix] : llvm::zip_equal(libraries, prefixes)) {
    Value::Map labels;
    for (const auto &[name, value] : library.labels)
      if (name != kTypeLabel)
        labels.emplace_back(name, value);
    rows.push_back(concat(
        "_Library(", literalOf(library.name), ", ",
        literalOf(library.typeName()), ", ", literalOf(library.device.name),
        ", ", literalOf(labels), ", ", prefix, "select, ", prefix, "rank)"));
  }
  module.define(kLibraryType);
  if (libraries.size() == 1)
    module.define(concat("SOLUTIONS = ", prefixes.front(), "SOLUTIONS"));
  module.define(
      fillIn(kFunctions,
             module.defineTable("LIBRARIES", "tuple[_Library, ...]", rows)));
}

} // namespace gemm
