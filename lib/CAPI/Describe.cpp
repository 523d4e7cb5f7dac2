// A library as JSON, for bindings to other languages.

#include "Handles.h"
#include "Model/Configs.h"

#include "llvm/Support/JSON.h"

#include <cmath>

using namespace gemm;
namespace json = llvm::json;

static std::string utf8Of(const std::string &text) {
  return json::isUTF8(text) ? text : json::fixUTF8(text);
}

static void write(json::OStream &out, const Value &value) {
  const auto *real = value.getIf<double>();
  if (value.isNull())
    return out.value(nullptr);
  if (const auto *flag = value.getIf<bool>())
    return out.value(*flag);
  if (const auto *whole = value.getIf<int64_t>())
    return out.value(*whole);
  if (real && std::isfinite(*real))
    return out.value(*real);
  if (const auto *list = value.getIf<Value::List>())
    return out.array([&] {
      for (const Value &item : *list)
        write(out, item);
    });
  if (const auto *map = value.getIf<Value::Map>())
    return out.object([&] {
      for (const auto &[key, item] : *map) {
        out.attributeBegin(utf8Of(key.str()));
        write(out, item);
        out.attributeEnd();
      }
    });
  out.value(utf8Of(value.str()));
}

std::string gemm::descriptionOf(const Library &library) {
  Value::List solutions;
  for (auto [solution, parameters, config] : llvm::zip_equal(
           library.solutions, flatParametersOf(library), configsOf(library))) {
    const Tiling &tile = solution.tiling;
    solutions.emplace_back(
        Value::Map{{"name", solution.name},
                   {"config", config},
                   {"parameters", parameters},
                   {"tile", Value::List{tile.m, tile.n, tile.k}},
                   {"requires", solution.requirement.str()}});
  }
  std::string text;
  llvm::raw_string_ostream stream(text);
  json::OStream out(stream);
  write(out, Value::Map{{"name", library.name},
                        {"type", library.typeName()},
                        {"device", library.device.name},
                        {"compute_units", library.device.computeUnits},
                        {"labels", Value::Map(library.labels.begin(),
                                              library.labels.end())},
                        {"row_major", hasRowMajorCalls(library)},
                        {"has_row_major_results", hasRowMajorResults(library)},
                        {"has_rules", library.selector.has_value()},
                        {"solutions", std::move(solutions)}});
  return text;
}
