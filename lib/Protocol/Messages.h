// What gemm-tune and a runner say to each other: one JSON object on a line.
//
// A *runner* is a program that times kernels. docs/reference/protocol.md
// defines the messages.

#ifndef GEMM_LIB_PROTOCOL_MESSAGES_H
#define GEMM_LIB_PROTOCOL_MESSAGES_H

#include "gemm/Model/Library.h"

namespace gemm::protocol {

inline constexpr size_t kMostLineBytes = 64 << 20;

/// A problem type, and what else the choice depends on.
struct Problem {
  ProblemType type;
  Labels labels = {};

  auto operator<=>(const Problem &) const = default;
  /// Such as "f16_TN", or "f16_TN with epilogue=bias".
  std::string str() const;
};

struct Request {
  enum class Action { Describe, Prepare, Load, Time, Unknown };
  Action action;
  Problem problem = {};
  std::string solution = {};
  Size size = {};
  /// The most timings to take.
  int repeats = 1;
  /// Timing may stop early for a solution that is slower than this. 0 is never.
  double hopelessUs = 0;
};

struct Description {
  Device device;
  std::string driver, version;
  /// The default one, if any, is marked as in DefaultSolution.h.
  std::vector<Solution> solutions;
  /// Whether the runner wants a `Load` request for each new size.
  bool loads = false;
  /// Whether it takes the sizes of a row-major product. `solutions` have been
  /// turned to ours.
  bool isRowMajor = false;
};

/// The reply to any request but `Describe`.
struct Outcome {
  /// The median of the timings.
  double timeUs = 0;
  /// Slowest less fastest, over the median.
  double spread = 0;
  int samples = 0;
  /// Why there is no time; empty if the trial passed.
  std::string failure = {};
  /// The failure is the size's, and no fault of the solution.
  bool skipsSize = false;
  /// The process may be damaged, and should be replaced.
  bool wantsRestart = false;

  static Outcome failed(std::string reason) {
    return {.failure = std::move(reason)};
  }
  static Outcome skipped(std::string reason) {
    return {.failure = std::move(reason), .skipsSize = true};
  }
  /// Of at least one timing.
  static Outcome of(std::vector<double> timingsUs);
  bool passed() const { return failure.empty(); }
};

std::string encode(const Request &request);
std::string encode(const Description &description);
std::string encode(const Outcome &outcome);

Result<Request> decodeRequest(std::string_view line);
Result<Description> decodeDescription(std::string_view line);
/// Refuses a time that cannot be right for `request`.
Result<Outcome> decodeOutcome(std::string_view line, const Request &request);

} // namespace gemm::protocol

#endif // GEMM_LIB_PROTOCOL_MESSAGES_H
