// What release 1 offered through the target GemmSupport.

#include "Frozen.h"

#include "gemm/Support/Result.h"

using namespace gemm;

static void useResultHeader() {
  expectFields<&Error::message, &Error::file, &Error::line>("Error");
  use<std::string(const char *) const>(&Error::str);
  static_assert(std::is_constructible_v<Status>);
  static_assert(std::is_constructible_v<Status, Error>);
  use<bool() const>(&Status::ok);
  use<const Error &() const>(&Status::error);
}

#include "gemm/Support/Text.h"

static void useTextHeader() {
  use<std::string_view(std::string_view)>(&trim);
  use<std::string(std::string_view)>(&lowercase);
  use<std::vector<std::string_view>(std::string_view, char)>(&split);
  use<std::string(const std::vector<std::string> &, std::string_view)>(&join);
  use<std::optional<int64_t>(std::string_view)>(&parseInteger);
  use<std::optional<double>(std::string_view)>(&parseDouble);
  use<std::string(double)>(&formatDouble);
  use<std::string(double, int)>(&formatFixed);
  use<std::string(double)>(&formatPercent);
  use<std::string(int64_t, std::string_view)>(&countOf);
  use<std::string(std::string_view)>(&quote);
}

#include "gemm/Support/Limits.h"

static void useLimitsHeader() {
  use(&limits::kFileBytes);
  use(&limits::kTableCells);
  use(&limits::kCsvColumns);
  use(&limits::kRuleDepth);
  use(&limits::kExprDepth);
  use(&limits::kDataDepth);
  use(&limits::kAliasExpansion);
  use(&limits::kRangeExpansion);
}

#include "gemm/Support/Lines.h"

static void useLinesHeader() {
  static_assert(std::is_constructible_v<LineReader, std::string_view>);
  use<bool()>(&LineReader::next);
  use<std::string_view() const>(&LineReader::text);
  use<int64_t() const>(&LineReader::number);
  use<std::string_view(std::string_view)>(&unquoted);
}

#include "gemm/Support/Value.h"

static void useValueHeader() {
  static_assert(std::is_constructible_v<Value>);
  static_assert(std::is_constructible_v<Value, bool>);
  static_assert(std::is_constructible_v<Value, int>);
  static_assert(std::is_constructible_v<Value, int64_t>);
  static_assert(std::is_constructible_v<Value, double>);
  static_assert(std::is_constructible_v<Value, const char *>);
  static_assert(std::is_constructible_v<Value, std::string>);
  static_assert(std::is_constructible_v<Value, std::vector<Value>>);
  static_assert(
      std::is_constructible_v<Value, std::vector<std::pair<Value, Value>>>);
  use<Value(std::string_view)>(&Value::fromText);
  use<bool() const>(&Value::isNull);
  use<const Value *(std::string_view) const>(&Value::find);
  use<std::string() const>(&Value::str);
}

#include "gemm/Support/Files.h"

static void useFilesHeader() {
  expectFields<&SourceFile::name, &SourceFile::contents>("SourceFile");
  use<Error(int64_t, std::string) const>(&SourceFile::error);
  use<Result<SourceFile>(const std::string &)>(&readFile);
  use<Result<SourceFile>(SourceFile)>(&asText);
  use<Result<SourceFile>(const std::string &)>(&readTextFile);
  use<Status(const std::string &, std::string_view)>(&writeFile);
}

#include "gemm/Support/Problem.h"

static void useProblemHeader() {
  static_assert(countsFromZero({Dim::M, Dim::N, Dim::K, Dim::Batch}));
  use(&kDims);
  use<const char *(Dim)>(&nameOf);
  use(&kMaxExtent);
  expectFields<&Size::m, &Size::n, &Size::k, &Size::batch>("Size");
  use<bool() const>(&Size::inDomain);
  use<double() const>(&Size::flops);
  use<std::string() const>(&Size::str);
  use<Result<Size>(std::string_view)>(&parseSize);
  static_assert(countsFromZero(
      {ElementType::F16, ElementType::BF16, ElementType::F32, ElementType::F64,
       ElementType::XF32, ElementType::C32, ElementType::C64, ElementType::I8,
       ElementType::I8x4, ElementType::I32, ElementType::I64, ElementType::F8,
       ElementType::BF8, ElementType::F8BF8, ElementType::BF8F8}));
  use<const char *(ElementType)>(&nameOf);
  use<std::optional<ElementType>(std::string_view)>(&parseElementType);
  use<int(ElementType)>(&bytesOf);
  use<std::optional<Transpose>(std::string_view)>(&parseTranspose);
  expectFields<&ProblemType::input, &ProblemType::output, &ProblemType::compute,
               &ProblemType::transA, &ProblemType::transB,
               &ProblemType::tensileName>("ProblemType");
  use<ProblemType(ElementType, Transpose, Transpose)>(&ProblemType::of);
  use<int() const>(&ProblemType::flopScale);
  use<std::string() const>(&ProblemType::layout);
  use<std::string() const>(&ProblemType::str);
  use<Result<ProblemType>(std::string_view)>(&parseProblemType);
  expectFields<&TypePattern::input, &TypePattern::output, &TypePattern::compute,
               &TypePattern::transA, &TypePattern::transB,
               &TypePattern::tensileName>("TypePattern");
  use<TypePattern(const ProblemType &)>(&TypePattern::of);
  use<bool(const ProblemType &) const>(&TypePattern::matches);
  use<ProblemType(const ProblemType &) const>(&TypePattern::resolve);
}

#include "gemm/Support/Expr.h"

static void useExprHeader() {
  use(&kSaturated);
  static_assert(
      countsFromZero({Expr::Kind::Constant, Expr::Kind::Dim, Expr::Kind::Add,
                      Expr::Kind::Mul, Expr::Kind::Div, Expr::Kind::CeilDiv,
                      Expr::Kind::Mod, Expr::Kind::Min, Expr::Kind::Max}));
  static_assert(std::is_constructible_v<Expr, int64_t>);
  static_assert(std::is_constructible_v<Expr, Dim>);
  use<Expr(Expr::Kind, const Expr &, const Expr &)>(&Expr::binary);
  use<int64_t(Expr::Kind, int64_t, int64_t)>(&Expr::apply);
  use<Expr::Kind() const>(&Expr::kind);
  use<bool() const>(&Expr::isConstant);
  use<int64_t() const>(&Expr::constant);
  use<Dim() const>(&Expr::dim);
  use<const Expr &() const>(&Expr::lhs);
  use<const Expr &() const>(&Expr::rhs);
  use<int() const>(&Expr::depth);
  use<bool(Dim) const>(&Expr::uses);
  use<int64_t(const Size &) const>(&Expr::evaluate);
  use<Expr(Dim, const Expr &) const>(&Expr::substitute);
  use<std::string() const>(&Expr::str);
  use<Expr(const Expr &, int64_t)>(&ceilDiv);
  static_assert(countsFromZero({Relation::Less, Relation::LessEqual,
                                Relation::Equal, Relation::NotEqual,
                                Relation::GreaterEqual, Relation::Greater}));
  use<const char *(Relation)>(&spellingOf);
  static_assert(countsFromZero({Constraint::Kind::All, Constraint::Kind::Any,
                                Constraint::Kind::Compare}));
  static_assert(std::is_constructible_v<Constraint>);
  use<Constraint()>(&Constraint::never);
  use<Constraint(const Expr &, Relation, const Expr &)>(&Constraint::compare);
  use<Constraint(std::vector<Constraint>)>(&Constraint::all);
  use<Constraint(std::vector<Constraint>)>(&Constraint::any);
  use<Constraint(const Expr &, int64_t)>(&Constraint::multipleOf);
  use<Constraint::Kind() const>(&Constraint::kind);
  use<bool() const>(&Constraint::isAlways);
  use<bool() const>(&Constraint::isNever);
  use<const std::vector<Constraint> &() const>(&Constraint::terms);
  use<const Expr &() const>(&Constraint::lhs);
  use<const Expr &() const>(&Constraint::rhs);
  use<Relation() const>(&Constraint::relation);
  use<bool(const Size &) const>(&Constraint::holds);
  use<Constraint() const>(&Constraint::negated);
  use<Constraint(Dim, const Expr &) const>(&Constraint::substitute);
  use<std::string() const>(&Constraint::str);
  use<Result<Expr>(std::string_view)>(&parseExpr);
  use<Result<Constraint>(std::string_view)>(&parseConstraint);
}

#include "gemm/Support/Csv.h"

static void useCsvHeader() {
  use<Result<CsvReader>(const SourceFile &,
                        const std::vector<std::string_view> &)>(
      &CsvReader::open);
  use<const std::vector<std::string> &() const>(&CsvReader::header);
  use<std::optional<size_t>(std::string_view) const>(&CsvReader::column);
  use<Status(std::string_view) const>(&CsvReader::requireUnique);
  use<Result<bool>()>(&CsvReader::next);
  use<std::string_view(size_t) const>(&CsvReader::cell);
  use<Result<double>(size_t)>(&CsvReader::number);
  use<Result<int64_t>(size_t, int64_t, int64_t) const>(&CsvReader::integer);
  use<int64_t() const>(&CsvReader::line);
  use<Error(std::string) const>(&CsvReader::error);
  use<Error(size_t, std::string_view) const>(&CsvReader::cellError);
  use<Result<ProblemColumns>(const CsvReader &)>(&ProblemColumns::find);
  use<bool(size_t) const>(&ProblemColumns::contains);
  use<Result<Size>(const CsvReader &, int64_t) const>(&ProblemColumns::size);
  use<Result<TypePattern>(const CsvReader &) const>(&ProblemColumns::type);
  use<Result<int64_t>(const CsvReader &) const>(&ProblemColumns::count);
  use<bool() const>(&ProblemColumns::hasCount);
  use<std::string(std::string_view)>(&csvText);
  use<std::string_view(std::string_view)>(&csvUnguard);
}

#include "gemm/Support/SizeRanges.h"

static void useSizeRangesHeader() {
  use(&kBatchedIndices);
  use(&kUnbatchedIndices);
  use<Result<Size>(std::span<const int64_t>, std::span<const Dim>)>(
      &sizeOfIndices);
  use<Result<Size>(const Value &, std::span<const Dim>)>(&parseExactSize);
  use<Result<std::vector<Size>>(const Value &, std::span<const Dim>)>(
      &expandSizeRange);
}

#include "gemm/Support/TensileName.h"

static void useTensileNameHeader() {
  use<const char *(ElementType)>(&tensileLettersOf);
  use<std::string(ElementType, ElementType, ElementType)>(&tensileTypesOf);
  expectFields<&TensileFeatures::operands, &TensileFeatures::altFp16,
               &TensileFeatures::batchOfPointers,
               &TensileFeatures::stochasticRounding>("TensileFeatures");
  static_assert(countsFromZero({TensileFeatures::AltFp16::Off,
                                TensileFeatures::AltFp16::Truncate,
                                TensileFeatures::AltFp16::Round}));
  use<std::string(const ProblemType &, const TensileFeatures &)>(
      &tensileNameOf);
}

#include "gemm/Support/Workload.h"

static void useWorkloadHeader() {
  expectFields<&Call::type, &Call::size, &Call::count, &Call::line,
               &Call::cuEfficiency>("Call");
  expectFields<&CallList::calls, &CallList::skipped, &CallList::skippedCount>(
      "CallList");
  use<Result<CallList>(const SourceFile &)>(&parseSizesCsv);
  use<Result<CallList>(const SourceFile &)>(&parseCalls);
  use<Result<CallList>(const std::string &)>(&readCalls);
}

#include "gemm/Support/TunableOp.h"

static void useTunableOpHeader() {
  expectFields<&TunableOpRow::operation, &TunableOpRow::type,
               &TunableOpRow::size, &TunableOpRow::packed,
               &TunableOpRow::solution, &TunableOpRow::milliseconds,
               &TunableOpRow::line>("TunableOpRow");
  expectFields<&TunableOpFile::validators, &TunableOpFile::rows,
               &TunableOpFile::skipped>("TunableOpFile");
  use<bool(std::string_view)>(&isTunableOp);
  use<Result<TunableOpFile>(const SourceFile &)>(&parseTunableOp);
}

int main() {
  useResultHeader();
  useTextHeader();
  useLimitsHeader();
  useLinesHeader();
  useValueHeader();
  useFilesHeader();
  useProblemHeader();
  useExprHeader();
  useCsvHeader();
  useSizeRangesHeader();
  useTensileNameHeader();
  useWorkloadHeader();
  useTunableOpHeader();
}
