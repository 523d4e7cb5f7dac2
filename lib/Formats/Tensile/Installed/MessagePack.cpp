#include "MessagePack.h"

#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"
#include "llvm/Support/JSON.h"

namespace msgpack = llvm::msgpack;

namespace gemm::tensile {

Status PackReader::next(msgpack::Object &object) {
  if (llvm::expectedToOptional(reader.read(object)) != true)
    return Error{"the file is damaged or cut short"};
  return {};
}

bool PackReader::isAtEnd() {
  msgpack::Object object;
  std::optional<bool> isRead = llvm::expectedToOptional(reader.read(object));
  return isRead == false;
}

Result<size_t> PackReader::enter(msgpack::Type kind, const char *what) {
  msgpack::Object object;
  GEMM_TRY(next(object));
  if (object.Kind != kind)
    return Error{concat("the file is damaged: expected ", what)};
  return object.Length;
}

Result<Value> PackReader::read() {
  valuesRead = 0;
  Value value;
  GEMM_TRY(read(value, 0));
  return value;
}

Status PackReader::read(Value &value, int depth) {
  if (depth > limits::kDataDepth)
    return Error{concat("lists and maps are nested deeper than the limit of ",
                        limits::kDataDepth)};
  if (++valuesRead > limits::kPackedValues)
    return Error{concat("one part of the file has more than the limit of ",
                        limits::kPackedValues, " values")};
  msgpack::Object object;
  GEMM_TRY(next(object));
  // A damaged length must not be trusted with memory.
  constexpr size_t kMostReserved = 64;
  switch (object.Kind) {
  case msgpack::Type::Nil:
    return {};
  case msgpack::Type::Boolean:
    value = object.Bool;
    return {};
  case msgpack::Type::Int:
    value = object.Int;
    return {};
  case msgpack::Type::UInt:
    value = int64_t(std::min<uint64_t>(object.UInt, INT64_MAX));
    return {};
  case msgpack::Type::Float:
    value = object.Float;
    return {};
  case msgpack::Type::String:
    if (object.Raw.contains('\0') || !llvm::json::isUTF8(object.Raw))
      return Error{"the file is damaged: a string is not text"};
    value = object.Raw.str();
    return {};
  case msgpack::Type::Array: {
    Value::List items;
    items.reserve(std::min(object.Length, kMostReserved));
    while (items.size() < object.Length)
      GEMM_TRY(read(items.emplace_back(), depth + 1));
    value = std::move(items);
    return {};
  }
  case msgpack::Type::Map: {
    Value::Map entries;
    entries.reserve(std::min(object.Length, kMostReserved));
    while (entries.size() < object.Length) {
      GEMM_TRY(read(entries.emplace_back().first, depth + 1));
      GEMM_TRY(read(entries.back().second, depth + 1));
    }
    value = std::move(entries);
    return {};
  }
  default:
    return Error{
        "the file is damaged, or of an unknown version: it holds raw bytes"};
  }
}

} // namespace gemm::tensile
