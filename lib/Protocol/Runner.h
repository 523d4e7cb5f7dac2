// The frame of a runner that is written in C++.

#ifndef GEMM_LIB_PROTOCOL_RUNNER_H
#define GEMM_LIB_PROTOCOL_RUNNER_H

#include "Messages.h"

namespace gemm::protocol {

class Runner {
public:
  virtual ~Runner() = default;

  virtual Result<Description> describe(const Problem &problem) = 0;
  virtual Outcome prepare(const Request &) { return {}; }
  virtual Outcome load(const Request &) { return {}; }
  virtual Outcome time(const Request &request) = 0;

  /// Answers the requests on standard input, until it ends. Whatever else is
  /// printed meanwhile, as by a driver, goes to standard error.
  Status serve();

private:
  std::string replyTo(const Request &request);
};

} // namespace gemm::protocol

#endif // GEMM_LIB_PROTOCOL_RUNNER_H
