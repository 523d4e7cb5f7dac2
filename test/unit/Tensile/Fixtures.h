// Small logic files, written in place.

#ifndef GEMM_TEST_UNIT_TENSILE_FIXTURES_H
#define GEMM_TEST_UNIT_TENSILE_FIXTURES_H

#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Support/Text.h"

#include <gtest/gtest.h>

namespace gemm::tensile {

inline constexpr const char *kSgemm =
    "{OperationType: GEMM, DataType: 0, Batched: true, TransposeB: false}";

struct LogicText {
  std::string architecture = "gfx90a";
  std::string type = kSgemm;
  std::string solutions =
      "[{SolutionNameMin: a, VW: 1}, {SolutionNameMin: b, VW: 2}]";
  std::string rows = "[]";
  std::string tree = "null";
  std::vector<std::string> tail = {};

  /// Each item stands on a line of its own: the solutions on line 6.
  SourceFile file() const {
    std::vector<std::string> items{"{MinimumRequiredVersion: 4.33.0}",
                                   "schedule",
                                   architecture,
                                   "[]",
                                   type,
                                   solutions,
                                   "[2, 3, 0, 1]",
                                   rows,
                                   tree};
    items.insert(items.end(), tail.begin(), tail.end());
    return {"logic.yaml", concat("- ", join(items, "\n- "), '\n')};
  }

  Library library() const {
    Result<Library> library = importLogic(file());
    EXPECT_TRUE(library.ok()) << library.error().str();
    return library.ok() ? *library : Library();
  }
};

inline std::vector<std::string> matchedBy(const char *kind) {
  return {"null", "DeviceEfficiency", "null", kind};
}

} // namespace gemm::tensile

#endif // GEMM_TEST_UNIT_TENSILE_FIXTURES_H
