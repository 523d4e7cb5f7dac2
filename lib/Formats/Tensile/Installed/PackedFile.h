// One `.dat` file: solutions, and a tree of conditions that leads to tables.

#ifndef GEMM_LIB_FORMATS_TENSILE_INSTALLED_PACKEDFILE_H
#define GEMM_LIB_FORMATS_TENSILE_INSTALLED_PACKEDFILE_H

#include "PackedSolution.h"

#include <map>

namespace gemm::tensile {

struct PackedFile {
  struct Type {
    Value map;
    Dialect dialect;
  };
  struct Entry {
    Solution solution;
    /// A position in `types`.
    size_t type;
    /// How many tables have named it so far.
    int uses = 0;
  };

  std::vector<Type> types;
  /// By global index.
  std::map<int64_t, Entry> solutions;
  Value tree;

  static Result<PackedFile> read(std::string_view bytes);
};

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_INSTALLED_PACKEDFILE_H
