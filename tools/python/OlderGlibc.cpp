// Debian's LLVM and libarchive call these two, which came with glibc 2.36. With
// its own, the wheel also runs on Ubuntu 22.04.

#include <algorithm>
#include <cstdint>
#include <random>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" uint32_t arc4random() noexcept { return std::random_device()(); }

extern "C" void arc4random_buf(void *bytes, size_t count) noexcept {
  std::generate_n(static_cast<uint8_t *>(bytes), count, arc4random);
}
// NOLINTEND(readability-identifier-naming)
