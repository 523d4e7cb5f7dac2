#include "Host.h"

#include "gemm/Support/Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/TargetParser/Host.h"

#include <set>

namespace gemm::cpu {

Device hostDevice() { return {llvm::sys::getHostCPUName().str(), 1}; }

namespace {
struct Registers {
  int64_t count, bytes;
};
} // namespace

static Registers hostRegisters() {
  llvm::StringMap<bool> features = llvm::sys::getHostCPUFeatures();
  if (features.lookup("avx512f"))
    return {32, 64};
  if (features.lookup("avx"))
    return {16, 32};
  return {features.lookup("neon") ? 32 : 16, 16};
}

std::vector<Solution> searchSpaceFor(const ProblemType &type) {
  // With these, a panel stays in the first cache and a block in the second.
  constexpr int64_t kDepth = 256, kRowsInBlock = 192;
  // Each row needs a general register for its address.
  constexpr int64_t kMostRows = 8;
  auto [registers, bytes] = hostRegisters();
  int64_t lanes = bytes / bytesOf(type.output);
  // Only a copy gives a transposed A rows that a vector can load.
  bool mustPack = type.transA != Transpose::N;

  std::vector<Solution> space;
  auto add = [&](int64_t columns, int64_t rows, int64_t mask, int64_t depth,
                 bool packs) {
    space.push_back({concat(columns, 'x', rows, "_mask", mask, "_kc", depth,
                            packs ? "_packed" : ""),
                     {columns, rows, 1},
                     {},
                     {{"mask", mask},
                      {"kc", depth},
                      {"nc", kRowsInBlock},
                      {"pack", packs ? depth : 0}}});
  };
  // LLVM carries a vector of any other length through a loop as scalars.
  for (int64_t columns = 1; columns <= 8 * lanes; columns *= 2) {
    // The tile leaves registers for one row of A and one element of B.
    int64_t vectors = std::max<int64_t>(columns / lanes, 1);
    int64_t rows =
        std::clamp<int64_t>((registers - vectors - 1) / vectors, 1, kMostRows);
    int64_t mask = std::min(columns, lanes);
    add(columns, rows, mask, kDepth, mustPack);
    if (columns > 2)
      add(columns, rows, 1, kDepth, mustPack);
    if (vectors == 1 || mustPack)
      continue;
    // Where A's rows are far apart, a copy or a short panel spares the cache.
    add(columns, rows, mask, kDepth / (rows < 4 ? 16 : 4), false);
    if (rows >= 4)
      add(columns, rows, mask, kDepth, true);
  }
  if (type.transB != Transpose::N)
    return space;

  // Dot products suit few columns, or with a transposed A also few rows.
  for (int64_t columns : {1, 2, 4, 8}) {
    int64_t rows = std::min(registers / 2 / columns, kMostRows),
            depth = 4 * kDepth;
    if (columns <= 4 || mustPack)
      space.push_back({concat(columns, 'x', rows, "_dots"),
                       {columns, rows, lanes},
                       {},
                       {{"mask", 1},
                        {"kc", depth},
                        {"nc", kRowsInBlock},
                        {"pack", mustPack ? 0 : depth}}});
  }
  return space;
}

} // namespace gemm::cpu
