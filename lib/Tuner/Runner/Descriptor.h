// An open file descriptor.

#ifndef GEMM_LIB_TUNER_RUNNER_DESCRIPTOR_H
#define GEMM_LIB_TUNER_RUNNER_DESCRIPTOR_H

#include "gemm/Support/Result.h"
#include "gemm/Support/Text.h"

#include <cerrno>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace gemm::tuner {

class Descriptor {
public:
  explicit Descriptor(int number = -1) : number(number) {}
  Descriptor(Descriptor &&other) noexcept
      : number(std::exchange(other.number, -1)) {}
  Descriptor &operator=(Descriptor &&other) noexcept {
    std::swap(number, other.number);
    return *this;
  }
  ~Descriptor() {
    if (isOpen())
      close(number);
  }

  bool isOpen() const { return number >= 0; }
  int operator*() const { return number; }

private:
  int number;
};

/// "cannot `action`: " and what `code` means.
inline Error systemError(std::string_view action, std::string file = {},
                         int code = errno) {
  return {
      concat("cannot ", action, ": ", std::generic_category().message(code)),
      std::move(file)};
}

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_DESCRIPTOR_H
