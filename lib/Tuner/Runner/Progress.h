// What the tuner says on standard error.

#ifndef GEMM_LIB_TUNER_RUNNER_PROGRESS_H
#define GEMM_LIB_TUNER_RUNNER_PROGRESS_H

#include "gemm/Support/Result.h"

#include <string_view>

namespace gemm::tuner {

void note(std::string_view message);
void warn(const Error &warning);

/// Whether `showProgress` is due: often on a terminal, and seldom in a log.
bool isProgressDue();
/// On a terminal, the next message of any kind replaces this one.
void showProgress(std::string_view message);

/// "45 s", "12 min", "3.5 h".
std::string formatDuration(double seconds);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_PROGRESS_H
