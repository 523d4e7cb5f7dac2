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

static Error tooLarge(const SourceFile &file) {
  return file.error(0, concat("the file holds more than the limit of ",
                              limits::kFileBytes >> 20, " MiB; split it"));
}

Status appendWithinLimit(SourceFile &file, std::string_view bytes) {
  size_t needed = file.contents.size() + bytes.size();
  if (needed > size_t(limits::kFileBytes))
    return tooLarge(file);
  // Growing straight to the limit spares copies, and costs no memory until the
  // pages are written.
  if (needed > file.contents.capacity() &&
      needed > size_t(limits::kFileBytes / 16))
    file.contents.reserve(limits::kFileBytes);
  file.contents += bytes;
  return {};
}

static constexpr std::string_view kGzipMagic = "\x1F\x8B";
/// Asks zlib for gzip's wrapper around the data.
static constexpr int kGzipWindow = MAX_WBITS + 16;
static constexpr size_t kChunkBytes = 1 << 16;

// gzread would do, but it drops whatever follows the last stream in silence.
Result<SourceFile> gunzip(SourceFile zipped) {
  if (!zipped.contents.starts_with(kGzipMagic))
    return zipped;
  z_stream stream{.next_in = reinterpret_cast<Bytef *>(zipped.contents.data()),
                  .avail_in = uInt(zipped.contents.size())};
  inflateInit2(&stream, kGzipWindow);
  std::unique_ptr<z_stream, int (*)(z_streamp)> closer(&stream, inflateEnd);
  SourceFile file{zipped.name, {}};
  std::string chunk(kChunkBytes, '\0');
  while (true) {
    stream.next_out = reinterpret_cast<Bytef *>(chunk.data());
    stream.avail_out = uInt(chunk.size());
    int code = inflate(&stream, Z_NO_FLUSH);
    if (code != Z_OK && code != Z_STREAM_END)
      return file.error(0, code == Z_BUF_ERROR ? "the gzip data is cut short"
                                               : "the gzip data is damaged");
    GEMM_TRY(appendWithinLimit(
        file, {chunk.data(), chunk.size() - stream.avail_out}));
    if (code == Z_OK)
      continue;
    std::string_view rest(reinterpret_cast<char *>(stream.next_in),
                          stream.avail_in);
    if (rest.find_first_not_of('\0') == rest.npos)
      return file;
    if (!rest.starts_with(kGzipMagic))
      return file.error(
          0, concat("the gzip data is followed by ",
                    countOf(std::ssize(rest), "byte"),
                    " that are not gzipped; unzip a file before adding to it"));
    inflateReset(&stream);
  }
}

static std::string gzip(std::string_view contents) {
  constexpr int kUsualMemoryLevel = 8;
  z_stream stream{};
  deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindow,
               kUsualMemoryLevel, Z_DEFAULT_STRATEGY);
  std::string zipped(deflateBound(&stream, contents.size()), '\0');
  stream.next_in =
      reinterpret_cast<Bytef *>(const_cast<char *>(contents.data()));
  stream.avail_in = uInt(contents.size());
  stream.next_out = reinterpret_cast<Bytef *>(zipped.data());
  stream.avail_out = uInt(zipped.size());
  deflate(&stream, Z_FINISH);
  zipped.resize(stream.total_out);
  deflateEnd(&stream);
  return zipped;
}

Result<SourceFile> readFile(const std::string &path) {
  bool isStdin = path == "-";
  SourceFile file{isStdin ? "<stdin>" : path, {}};
  std::unique_ptr<std::FILE, int (*)(std::FILE *)> stream(
      isStdin ? fdopen(dup(STDIN_FILENO), "rb")
              : std::fopen(path.c_str(), "rb"),
      std::fclose);
  if (!stream)
    return systemError("open", file.name);
  std::error_code notRegular;
  if (uintmax_t bytes = fs::file_size(path, notRegular); !notRegular) {
    if (bytes > uintmax_t(limits::kFileBytes))
      return tooLarge(file);
    file.contents.reserve(bytes);
  }
  std::string chunk(kChunkBytes, '\0');
  while (size_t got = std::fread(chunk.data(), 1, chunk.size(), stream.get()))
    GEMM_TRY(appendWithinLimit(file, {chunk.data(), got}));
  if (std::ferror(stream.get()))
    return systemError("read", file.name);
  return gunzip(std::move(file));
}

Result<SourceFile> asText(SourceFile file) {
  std::string &text = file.contents;
  if (size_t nul = text.find('\0'); nul != text.npos)
    return file.error(
        1 + std::count(text.begin(), text.begin() + nul, '\n'),
        "the file holds a NUL byte, so it is binary or UTF-16; "
        "save it as UTF-8 text, or unpack it if it is zip, zstd or xz");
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

static bool appendTo(const fs::path &path, std::string_view contents,
                     bool sync) {
  std::FILE *stream = std::fopen(path.c_str(), "ab");
  if (!stream)
    return false;
  bool written =
      writeAll(stream, contents) && (!sync || fsync(fileno(stream)) == 0);
  return std::fclose(stream) == 0 && written;
}

Status writeFile(const std::string &path, std::string_view contents) {
  if (path == "-" || path == "/dev/stdout")
    return writeAll(stdout, contents) ? Status()
                                      : systemError("write", "<stdout>");
  std::string zipped;
  if (path.ends_with(".gz"))
    contents = zipped = gzip(contents);

  // A device or a pipe cannot be replaced, and a link must stay a link.
  std::error_code missing;
  fs::file_status old = fs::status(path, missing);
  bool isOpenAlready = path == "/dev/stderr" || path.starts_with("/dev/fd/") ||
                       path.starts_with("/proc/self/fd/");
  if (isOpenAlready || (!missing && !fs::is_regular_file(old)))
    return appendTo(path, contents, false) ? Status()
                                           : systemError("write", path);
  fs::path target = missing ? fs::path(path) : fs::canonical(path, missing);

  static std::atomic<int> serial;
  fs::path draft = concat(target.string(), ".part", getpid(), '-', serial++);
  std::error_code ignored;
  fs::remove(draft, ignored);
  bool written = appendTo(draft, contents, true);
  if (written && !missing)
    fs::permissions(draft, old.permissions(), ignored);
  if (written && std::rename(draft.c_str(), target.c_str()) == 0)
    return {};
  Error failure = systemError("write", path);
  fs::remove(draft, ignored);
  return failure;
}

} // namespace gemm
