// What the tuner and its worker processes say to each other.

#ifndef GEMM_LIB_TUNER_RUNNER_PROTOCOL_H
#define GEMM_LIB_TUNER_RUNNER_PROTOCOL_H

#include "Trial.h"

#include <array>

namespace gemm::tuner {

/// A worker is this program, started with this flag and a device's number.
inline constexpr const char *kWorkerFlag = "--serve-trials";
/// The worker's end of a socket that carries one struct in each packet.
inline constexpr int kWorkerSocket = 3;

/// Text that can cross the socket. What does not fit is cut.
class PacketText {
public:
  PacketText(std::string_view text = {}) {
    text.copy(letters.data(), letters.size() - 1);
  }
  std::string str() const { return letters.data(); }

private:
  std::array<char, 400> letters{};
};

struct Request {
  enum class Action { Greet, Compile, Load, Run };

  Action action;
  ElementType element;
  Transpose transA, transB;
  Size size;
  PacketText solution;
  int repeats;
  double hopelessUs;
};

struct Reply {
  double timeUs, spread;
  int samples;
  PacketText failure;
};

/// The main function of a worker: answers requests until the socket closes.
int serveTrials(std::string_view device);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_PROTOCOL_H
