#include "Archives.h"

#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/ScopeExit.h"

#include <archive.h>
#include <archive_entry.h>
#include <clocale>
#include <filesystem>
#include <memory>

namespace gemm {

namespace {

class Unpacker {
public:
  explicit Unpacker(const std::function<bool(const std::string &)> &wanted)
      : wanted(wanted) {}

  Status add(SourceFile packed, int depth) {
    // Unlike libarchive, this notices rows that were added after gzipping.
    size_t zippedBytes = packed.contents.size();
    GEMM_TRY_ASSIGN(SourceFile file, gunzip(std::move(packed)));
    if (depth > 0 && file.contents.size() > zippedBytes)
      GEMM_TRY(charge(file, file.contents.size() - zippedBytes));
    if (file.contents.empty()) {
      unpacked.files.push_back(std::move(file));
      return {};
    }
    Reader reader = newReader();
    if (archive_read_open_memory(reader.get(), file.contents.data(),
                                 file.contents.size()) != ARCHIVE_OK)
      return damaged(file, reader);
    archive_entry *entry = nullptr;
    int status = archive_read_next_header(reader.get(), &entry);
    bool isArchive = archive_format(reader.get()) != ARCHIVE_FORMAT_RAW;
    bool isCompressed = archive_filter_count(reader.get()) > 1;
    if (!isArchive && !isCompressed) {
      unpacked.files.push_back(std::move(file));
      return {};
    }
    if (depth == limits::kArchiveDepth)
      return file.error(0, concat("archives nest deeper than the limit of ",
                                  limits::kArchiveDepth));
    unpacked.wasArchive |= isArchive;
    for (; status == ARCHIVE_OK || status == ARCHIVE_WARN;
         status = archive_read_next_header(reader.get(), &entry)) {
      const char *name = archive_entry_pathname(entry);
      if (isArchive && !name)
        return damaged(file, reader);
      if (isArchive &&
          (archive_entry_filetype(entry) != AE_IFREG || !wanted(name)))
        continue;
      SourceFile member{isArchive ? concat(file.name, '/', name) : file.name,
                        {}};
      GEMM_TRY(readMember(file, reader, member));
      GEMM_TRY(add(std::move(member), depth + 1));
    }
    return status == ARCHIVE_EOF ? Status() : damaged(file, reader);
  }

  Unpacked unpacked;

private:
  using Reader = std::unique_ptr<archive, int (*)(archive *)>;

  /// Names each format, since libarchive's "all" would run outside programs.
  static Reader newReader() {
    Reader reader(archive_read_new(), archive_read_free);
    for (auto support :
         {archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_format_tar,
          archive_read_support_format_zip, archive_read_support_format_raw})
      support(reader.get());
    return reader;
  }

  static Error damaged(const SourceFile &file, const Reader &reader) {
    const char *cause = archive_error_string(reader.get());
    return file.error(0, concat("the archive is damaged or cut short",
                                cause ? concat(": ", trim(cause)) : ""));
  }

  Status charge(const SourceFile &file, size_t bytes) {
    bytesLeft -= int64_t(bytes);
    if (bytesLeft >= 0)
      return {};
    return file.error(0, concat("the archive holds more than the limit of ",
                                limits::kFileBytes >> 20, " MiB"));
  }

  Status readMember(const SourceFile &file, const Reader &reader,
                    SourceFile &member) {
    while (la_ssize_t got =
               archive_read_data(reader.get(), chunk.data(), chunk.size())) {
      if (got < 0)
        return damaged(file, reader);
      GEMM_TRY(charge(file, got));
      GEMM_TRY(appendWithinLimit(member, {chunk.data(), size_t(got)}));
    }
    return {};
  }

  const std::function<bool(const std::string &)> &wanted;
  int64_t bytesLeft = limits::kFileBytes;
  std::string chunk = std::string(1 << 16, '\0');
};

} // namespace

Result<Unpacked>
unpack(SourceFile file,
       const std::function<bool(const std::string &)> &wanted) {
  // libarchive gives names in the thread's encoding, which is ASCII by default.
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  llvm::scope_exit restore([old = uselocale(utf8)] { uselocale(old); });
  Unpacker unpacker(wanted);
  GEMM_TRY(unpacker.add(std::move(file), 0));
  return std::move(unpacker.unpacked);
}

Result<SourceFile> unpackOnlyFile(SourceFile file) {
  std::string name = file.name;
  GEMM_TRY_ASSIGN(
      Unpacked unpacked,
      unpack(std::move(file), [](const std::filesystem::path &member) {
        return !member.filename().string().starts_with('.');
      }));
  if (unpacked.files.size() == 1)
    return std::move(unpacked.files.front());
  return Error{concat("the archive holds ", unpacked.files.size(),
                      " files where one is wanted; unpack it, or if it is a "
                      "spreadsheet, save it as CSV"),
               name};
}

} // namespace gemm
