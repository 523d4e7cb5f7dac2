// The command-line tools.

#ifndef GEMM_COMMANDS_MAIN_H
#define GEMM_COMMANDS_MAIN_H

namespace gemm {

int optMain(int argc, char **argv);
int selectMain(int argc, char **argv);
int translateMain(int argc, char **argv);

} // namespace gemm

#endif // GEMM_COMMANDS_MAIN_H
