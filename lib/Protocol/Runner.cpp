// The frame of a runner that is written in C++.

#include "Runner.h"

#include "gemm/Support/Text.h"

#include <cstdio>
#include <iostream>
#include <memory>
#include <unistd.h>

namespace gemm::protocol {

std::string Runner::replyTo(const Request &request) {
  switch (request.action) {
  case Request::Action::Describe: {
    Result<Description> description = describe(request.problem);
    if (description.ok())
      return encode(*description);
    const Error &error = description.error();
    return encode(
        Outcome::failed(error.file.empty() ? error.message : error.str()));
  }
  case Request::Action::Prepare:
    return encode(prepare(request));
  case Request::Action::Load:
    return encode(load(request));
  case Request::Action::Time:
    return encode(time(request));
  case Request::Action::Unknown:
    break;
  }
  return encode(Outcome());
}

Status Runner::serve() {
  std::unique_ptr<std::FILE, int (*)(std::FILE *)> replies(
      fdopen(dup(STDOUT_FILENO), "w"), std::fclose);
  if (!replies || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
    return Error{"cannot write to standard output"};
  int64_t number = 1;
  for (std::string line; std::getline(std::cin, line); ++number) {
    if (trim(line).empty())
      continue;
    Result<Request> request = decodeRequest(line);
    if (!request.ok())
      return Error{request.error().message, "<stdin>", number};
    std::fputs(replyTo(*request).c_str(), replies.get());
    std::fflush(replies.get());
  }
  return {};
}

} // namespace gemm::protocol
