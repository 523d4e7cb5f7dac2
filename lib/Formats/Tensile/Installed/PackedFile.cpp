#include "PackedFile.h"

#include "MessagePack.h"
#include "gemm/Support/Text.h"

namespace gemm::tensile {

static Status readPackedSolutions(PackReader &reader, PackedFile &file) {
  std::map<std::string, size_t> typesByText;
  size_t type = 0;
  GEMM_TRY_ASSIGN(size_t count, reader.enterList());
  for (size_t position = 0; position < count; ++position) {
    Result<Value> record = reader.read();
    Result<PackedSolution> packed =
        record.ok() ? PackedSolution::read(*record) : record.error();
    if (!packed.ok())
      return Error{concat("solution ", position + 1, " of ", count, ": ",
                          packed.error().message)};
    // Solutions of one type stand together.
    if (file.types.empty() || file.types[type].map != packed->typeMap) {
      type = typesByText.try_emplace(packed->typeMap.str(), file.types.size())
                 .first->second;
      if (type == file.types.size())
        file.types.push_back({std::move(packed->typeMap), packed->dialect});
    }
    if (!file.solutions
             .try_emplace(packed->index, std::move(packed->solution), type)
             .second)
      return Error{concat("two solutions have the index ", packed->index)};
  }
  return {};
}

Result<PackedFile> PackedFile::read(std::string_view bytes) {
  PackedFile file;
  PackReader reader(bytes);
  GEMM_TRY_ASSIGN(size_t entries, reader.enterMap());
  for (; entries > 0; --entries) {
    GEMM_TRY_ASSIGN(Value key, reader.read());
    if (key == Value("solutions")) {
      GEMM_TRY(readPackedSolutions(reader, file));
      continue;
    }
    GEMM_TRY_ASSIGN(Value value, reader.read());
    if (key == Value("library"))
      file.tree = std::move(value);
  }
  if (file.tree.isNull())
    return Error{"this is MessagePack, but not a TensileLibrary file: it has "
                 "no 'library'"};
  if (!reader.isAtEnd())
    return Error{"the file is damaged: it goes on after its end"};
  return file;
}

} // namespace gemm::tensile
