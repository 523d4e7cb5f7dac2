// Size expressions, CSV cells and whole-file writes.

#include "gemm/Model/Expr.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Text.h"

#include <filesystem>
#include <gtest/gtest.h>

using namespace gemm;
namespace fs = std::filesystem;

namespace {

int64_t valueOf(const char *text, const Size &size) {
  return parseExpr(text)->evaluate(size);
}

TEST(Expr, FollowsTheUsualPrecedence) {
  EXPECT_EQ(valueOf("m + n * k mod 5", {1, 2, 4}), 4);
  EXPECT_EQ(valueOf("(m + n) * ceildiv(k, 3) / 2", {1, 2, 4}), 3);
  EXPECT_EQ(valueOf("max(m, min(n, batch))", {1, 7, 1, 5}), 5);
}

TEST(Expr, SaturatesInsteadOfOverflowing) {
  Size largest{kMaxExtent, kMaxExtent, kMaxExtent, kMaxExtent};
  EXPECT_EQ(valueOf("m * n", largest), kMaxExtent * kMaxExtent);
  EXPECT_EQ(valueOf("m * n * k + batch", largest), kSaturated);
  EXPECT_EQ(valueOf("ceildiv(m * n * k, 2)", largest), int64_t{1} << 62);
}

TEST(Constraint, TakesCSpellings) {
  EXPECT_EQ(*parseConstraint("K % 8 == 0 && !(m < 4 || n != 2)"),
            *parseConstraint("k mod 8 == 0 and m >= 4 and n == 2"));
}

TEST(Csv, UsersTextSurvivesAndIsNoFormula) {
  for (std::string text : {"plain", "a,b", "say \"hi\"", "two\nlines", "=1+1",
                           "@sum", "'=quoted", "-O2", "größe"}) {
    std::string cell = csvText(text);
    EXPECT_EQ(std::string_view("=+-@").find(cell.front()), std::string::npos);
    SourceFile file{"test.csv", concat("m,name\n1,", cell, '\n')};
    CsvReader reader = *CsvReader::open(file, {"m"});
    ASSERT_TRUE(*reader.next());
    EXPECT_EQ(csvUnguard(reader.cell(1)), text);
  }
}

TEST(Csv, CountsTheLinesInsideQuotedCells) {
  SourceFile file{"test.csv", "m,name\r\n1,\"a\nb\"\r\n\r\n2\r\n"};
  CsvReader reader = *CsvReader::open(file, {"m"});
  ASSERT_TRUE(*reader.next());
  EXPECT_EQ(reader.next().error().line, 5);
}

TEST(Text, CountsInThePlural) {
  EXPECT_EQ(countOf(1, "entry"), "1 entry");
  EXPECT_EQ(countOf(2, "entry"), "2 entries");
  EXPECT_EQ(countOf(0, "size"), "0 sizes");
}

TEST(Files, WritingThroughALinkKeepsTheLink) {
  fs::path folder = concat(testing::TempDir(), "gemm-files-", getpid());
  fs::create_directory(folder);
  ASSERT_TRUE(writeFile(folder / "file", "old").ok());
  fs::create_symlink("file", folder / "link");
  ASSERT_TRUE(writeFile(folder / "link", "new").ok());
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(readFile(folder / "file")->contents, "new");
  // The folder, the file and the link: no draft is left.
  EXPECT_EQ(fs::remove_all(folder), 3U);
}

} // namespace
