// What the tuner says on standard error.

#include "Progress.h"

#include "Deadline.h"
#include "gemm/Support/Text.h"

#include <cstdio>
#include <unistd.h>

namespace gemm::tuner {

static const bool isTerminal = isatty(STDERR_FILENO);
static double lastProgress = -kForever;

static void print(std::string_view message, char ending) {
  constexpr const char *kEraseLine = "\033[K";
  std::fputs(concat(isTerminal ? kEraseLine : "", message, ending).c_str(),
             stderr);
}

void note(std::string_view message) { print(message, '\n'); }

void warn(const Error &warning) { note(warning.str("warning")); }

bool isProgressDue() { return now() - lastProgress > (isTerminal ? 0.5 : 5); }

void showProgress(std::string_view message) {
  lastProgress = now();
  print(message, isTerminal ? '\r' : '\n');
}

std::string formatDuration(double seconds) {
  if (seconds < 120)
    return formatFixed(seconds, 0) + " s";
  if (seconds < 7200)
    return formatFixed(seconds / 60, 0) + " min";
  return formatFixed(seconds / 3600, 1) + " h";
}

} // namespace gemm::tuner
