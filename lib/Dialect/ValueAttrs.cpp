// Parameters as attributes.

#include "gemm/Dialect/Model.h"
#include "mlir/IR/Builders.h"

using namespace mlir;

namespace gemm {

static Attribute mapAttribute(MLIRContext *context, const Value::Map &map) {
  Builder builder(context);
  SmallVector<Attribute> keys, values;
  NamedAttrList named;
  for (const auto &[key, value] : map) {
    keys.push_back(toAttribute(context, key));
    values.push_back(toAttribute(context, value));
    if (auto name = dyn_cast<StringAttr>(keys.back()); name && !name.empty())
      named.append(name, values.back());
  }
  if (named.getAttrs().size() == map.size() && !named.findDuplicate())
    return named.getDictionary(context);
  return MapAttr::get(context, builder.getArrayAttr(keys),
                      builder.getArrayAttr(values));
}

Attribute toAttribute(MLIRContext *context, const Value &value) {
  Builder builder(context);
  if (const auto *flag = value.getIf<bool>())
    return builder.getBoolAttr(*flag);
  if (const auto *whole = value.getIf<int64_t>())
    return builder.getI64IntegerAttr(*whole);
  if (const auto *real = value.getIf<double>())
    return builder.getF64FloatAttr(*real);
  if (const auto *text = value.getIf<std::string>())
    return builder.getStringAttr(*text);
  if (const auto *list = value.getIf<Value::List>())
    return builder.getArrayAttr(llvm::map_to_vector(
        *list, [&](const Value &item) { return toAttribute(context, item); }));
  if (const auto *map = value.getIf<Value::Map>())
    return mapAttribute(context, *map);
  return builder.getUnitAttr();
}

DictionaryAttr toAttribute(MLIRContext *context, const Parameters &parameters) {
  SmallVector<NamedAttribute> entries;
  // An attribute cannot have an empty name.
  for (const auto &[name, value] : parameters)
    entries.emplace_back(StringAttr::get(context, name.empty() ? "_" : name),
                         toAttribute(context, value));
  return DictionaryAttr::get(context, entries);
}

static std::optional<Value> listOf(ArrayRef<Attribute> items) {
  Value::List list;
  for (Attribute item : items) {
    std::optional<Value> value = toValue(item);
    if (!value)
      return std::nullopt;
    list.push_back(std::move(*value));
  }
  return list;
}

static std::optional<Value> mapOf(ArrayRef<Attribute> keys,
                                  ArrayRef<Attribute> values) {
  Value::Map map;
  for (auto [keyAttr, valueAttr] : llvm::zip_equal(keys, values)) {
    std::optional<Value> key = toValue(keyAttr), value = toValue(valueAttr);
    if (!key || !value)
      return std::nullopt;
    map.emplace_back(std::move(*key), std::move(*value));
  }
  return map;
}

std::optional<Value> toValue(Attribute attribute) {
  if (isa<UnitAttr>(attribute))
    return Value();
  if (auto flag = dyn_cast<BoolAttr>(attribute))
    return flag.getValue();
  if (auto whole = dyn_cast<IntegerAttr>(attribute);
      whole && !whole.getType().isUnsignedInteger())
    return whole.getValue().trySExtValue();
  if (auto real = dyn_cast<FloatAttr>(attribute))
    return real.getValueAsDouble();
  if (auto text = dyn_cast<StringAttr>(attribute))
    return text.str();
  if (auto list = dyn_cast<ArrayAttr>(attribute))
    return listOf(list.getValue());
  if (auto map = dyn_cast<MapAttr>(attribute))
    return mapOf(map.getKeys().getValue(), map.getValues().getValue());
  auto dictionary = dyn_cast<DictionaryAttr>(attribute);
  if (!dictionary)
    return std::nullopt;
  SmallVector<Attribute> keys, values;
  for (NamedAttribute entry : dictionary) {
    keys.push_back(entry.getName());
    values.push_back(entry.getValue());
  }
  return mapOf(keys, values);
}

} // namespace gemm
