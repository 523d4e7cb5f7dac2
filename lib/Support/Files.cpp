#include "gemm/Support/Files.h"

#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <unistd.h>
#include <zlib.h>

namespace fs = std::filesystem;

namespace gemm {

static Error systemError(const char *action, const std::string &path) {
  return {concat("cannot ", action, " the file: ", std::strerror(errno)), path};
}

Result<SourceFile> readFile(const std::string &path) {
  bool isStdin = path == "-";
  SourceFile file{isStdin ? "<stdin>" : path, {}};
  // zlib passes bytes that are not gzipped through unchanged.
  std::unique_ptr<gzFile_s, int (*)(gzFile)> stream(
      isStdin ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"),
      gzclose);
  if (!stream)
    return systemError("open", file.name);

  Error tooLarge =
      file.error(0, concat("the file holds more than the limit of ",
                           limits::kFileBytes >> 20, " MiB; split it"));
  std::error_code notRegular;
  if (uintmax_t bytes = fs::file_size(path, notRegular); !notRegular) {
    if (bytes > uintmax_t(limits::kFileBytes))
      return tooLarge;
    file.contents.reserve(bytes);
  }

  std::string chunk(1 << 16, '\0');
  for (int got; (got = gzread(stream.get(), chunk.data(), chunk.size())) > 0;) {
    size_t needed = file.contents.size() + got;
    if (needed > size_t(limits::kFileBytes))
      return tooLarge;
    // Growing straight to the limit spares copies, and costs no memory until
    // the pages are written.
    if (needed > file.contents.capacity() &&
        needed > size_t(limits::kFileBytes / 16))
      file.contents.reserve(limits::kFileBytes);
    file.contents.append(chunk, 0, got);
  }
  int code = Z_OK;
  gzerror(stream.get(), &code);
  if (code == Z_ERRNO)
    return systemError("read", file.name);
  if (code != Z_OK)
    return file.error(0, code == Z_BUF_ERROR ? "the gzip data is cut short"
                                             : "the gzip data is damaged");
  return file;
}

Result<SourceFile> asText(SourceFile file) {
  std::string &text = file.contents;
  if (size_t nul = text.find('\0'); nul != text.npos)
    return file.error(1 + std::count(text.begin(), text.begin() + nul, '\n'),
                      "the file holds a NUL byte, so it is binary or UTF-16; "
                      "save it as UTF-8 text");
  if (text.starts_with("\xEF\xBB\xBF"))
    text.erase(0, 3);
  if (trim(text).empty())
    return file.error(1, "the file is empty");
  return file;
}

Result<SourceFile> readTextFile(const std::string &path) {
  GEMM_TRY_ASSIGN(SourceFile file, readFile(path));
  return asText(std::move(file));
}

bool isFolder(const std::string &path) {
  std::error_code missing;
  return path.ends_with('/') || fs::is_directory(path, missing);
}

static bool writeAll(std::FILE *stream, std::string_view contents) {
  return std::fwrite(contents.data(), 1, contents.size(), stream) ==
             contents.size() &&
         std::fflush(stream) == 0;
}

static bool writeTo(const fs::path &path, std::string_view contents,
                    bool sync) {
  std::FILE *stream = std::fopen(path.c_str(), "wb");
  if (!stream)
    return false;
  bool written =
      writeAll(stream, contents) && (!sync || fsync(fileno(stream)) == 0);
  return std::fclose(stream) == 0 && written;
}

Status writeFile(const std::string &path, std::string_view contents) {
  if (path == "-")
    return writeAll(stdout, contents) ? Status()
                                      : systemError("write", "<stdout>");

  // A device or a pipe cannot be replaced, and a link must stay a link.
  std::error_code missing;
  fs::file_status old = fs::status(path, missing);
  if (!missing && !fs::is_regular_file(old))
    return writeTo(path, contents, false) ? Status()
                                          : systemError("write", path);
  fs::path target = missing ? fs::path(path) : fs::canonical(path, missing);

  static std::atomic<int> serial;
  fs::path draft = concat(target.string(), ".part", getpid(), '-', serial++);
  std::error_code ignored;
  bool written = writeTo(draft, contents, true);
  if (written && !missing)
    fs::permissions(draft, old.permissions(), ignored);
  if (written && std::rename(draft.c_str(), target.c_str()) == 0)
    return {};
  Error failure = systemError("write", path);
  fs::remove(draft, ignored);
  return failure;
}

} // namespace gemm
