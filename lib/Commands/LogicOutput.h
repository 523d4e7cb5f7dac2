// Writes libraries back as Tensile logic, or as IR.

#ifndef GEMM_LIB_COMMANDS_LOGICOUTPUT_H
#define GEMM_LIB_COMMANDS_LOGICOUTPUT_H

#include "gemm/Formats/Tensile/Folder.h"

namespace gemm {

/// Libraries, each with the name that its file has inside a folder of logic.
struct LogicFolder {
  std::vector<Library> libraries;
  std::vector<std::string> fileNames;
  /// Whether the libraries came from a folder.
  bool wasFolder = false;

  /// Reads a LOGIC argument, and reports a folder's bad files.
  static Result<LogicFolder> load(const std::string &path);

  /// The same, but each library must have a selector.
  static Result<LogicFolder> loadRules(const std::string &path);

  /// The name is made distinct. An empty one stands for Tensile's own.
  void add(Library library, const std::string &fileName = {});

  /// Writes one logic file, or a folder of them if there are several, if they
  /// came from a folder, or if `path` is one.
  Status saveAsTensile(const std::string &path) const;

  /// By the ending of `path`, and otherwise in the form that was read.
  Status save(const std::string &path) const;
};

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_LOGICOUTPUT_H
