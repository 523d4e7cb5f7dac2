// One timing of one solution on one size.

#include "Trial.h"

#include "Progress.h"

namespace gemm::tuner {

void Job::dropOversized() {
  std::erase_if(sizes, [&](const Size &size) {
    Status fits = checkFits(size);
    if (!fits.ok())
      warn({concat("skipping ", size, ": ", fits.error().message)});
    return !fits.ok();
  });
}

} // namespace gemm::tuner
