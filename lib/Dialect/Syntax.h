// The custom directives of the ops' assembly formats.

#ifndef GEMM_LIB_DIALECT_SYNTAX_H
#define GEMM_LIB_DIALECT_SYNTAX_H

#include "gemm/Dialect/GemmDialect.h"
#include "gemm/Model/Table.h"

namespace gemm {

// Single values: Syntax.cpp.

mlir::ParseResult parseVersion(mlir::OpAsmParser &parser,
                               mlir::IntegerAttr &version);
void printVersion(mlir::OpAsmPrinter &printer, mlir::Operation *,
                  mlir::IntegerAttr version);

mlir::ParseResult parseExtents(mlir::OpAsmParser &parser,
                               mlir::DenseI64ArrayAttr &extents);
void printExtents(mlir::OpAsmPrinter &printer, mlir::Operation *,
                  mlir::DenseI64ArrayAttr extents);

mlir::ParseResult parseSubject(mlir::OpAsmParser &parser, ExprAttr &subject);
void printSubject(mlir::OpAsmPrinter &printer, mlir::Operation *,
                  ExprAttr subject);

mlir::ParseResult parseCondition(mlir::OpAsmParser &parser,
                                 ConstraintAttr &condition);
void printCondition(mlir::OpAsmPrinter &printer, mlir::Operation *,
                    ConstraintAttr condition);

mlir::ParseResult parseParameters(mlir::OpAsmParser &parser,
                                  mlir::DictionaryAttr &parameters);
void printParameters(mlir::OpAsmPrinter &printer, mlir::Operation *,
                     mlir::DictionaryAttr parameters);

mlir::OptionalParseResult
parseOptionalParameters(mlir::OpAsmParser &parser,
                        mlir::DictionaryAttr &parameters);
inline constexpr auto printOptionalParameters = printParameters;

mlir::ParseResult parseCandidate(mlir::AsmParser &parser,
                                 CandidateAttr &candidate);
void printCandidate(mlir::AsmPrinter &printer, CandidateAttr candidate);

mlir::ParseResult
parseCases(mlir::OpAsmParser &parser, mlir::DenseI64ArrayAttr &bounds,
           llvm::SmallVectorImpl<std::unique_ptr<mlir::Region>> &cases);
void printCases(mlir::OpAsmPrinter &printer, mlir::Operation *,
                llvm::ArrayRef<int64_t> bounds, mlir::RegionRange cases);

/// Names the right spelling where a `gemm.when` is followed by `else`.
mlir::ParseResult parseNoElse(mlir::OpAsmParser &parser, ConstraintAttr);
inline void printNoElse(mlir::OpAsmPrinter &, mlir::Operation *,
                        ConstraintAttr) {}

/// The shortest text that MLIR reads back as `value`, which is finite.
std::string floatLiteral(double value);

// Lists in braces, one row to a line: RowSyntax.cpp.

mlir::ParseResult parseRows(mlir::AsmParser &parser,
                            llvm::function_ref<mlir::ParseResult()> parseRow);
void printRows(mlir::OpAsmPrinter &printer, size_t count,
               llvm::function_ref<void(size_t)> printRow);

/// `[m, n, k] ->` or `[m, n, k, batch] ->`. Appends four extents.
mlir::ParseResult parseSizeKey(mlir::AsmParser &parser,
                               llvm::SmallVectorImpl<int64_t> &extents);
void printSizeKey(mlir::AsmPrinter &printer, const Size &size);

/// Size number `index` of a list that holds four extents for each.
inline Size sizeAt(llvm::ArrayRef<int64_t> extents, size_t index) {
  const int64_t *first = &extents[4 * index];
  return {first[0], first[1], first[2], first[3]};
}

mlir::ParseResult parseCalls(mlir::OpAsmParser &parser,
                             mlir::DenseI64ArrayAttr &sizes,
                             mlir::DenseI64ArrayAttr &calls);
void printCalls(mlir::OpAsmPrinter &printer, mlir::Operation *,
                llvm::ArrayRef<int64_t> sizes, llvm::ArrayRef<int64_t> calls);

mlir::ParseResult parseEntries(mlir::OpAsmParser &parser,
                               mlir::DenseI64ArrayAttr &sizes,
                               mlir::ArrayAttr &solutions);
void printEntries(mlir::OpAsmPrinter &printer, mlir::Operation *,
                  llvm::ArrayRef<int64_t> sizes, mlir::ArrayAttr solutions);

mlir::ParseResult parseCandidates(mlir::OpAsmParser &parser,
                                  mlir::ArrayAttr &candidates);
void printCandidates(mlir::OpAsmPrinter &printer, mlir::Operation *,
                     mlir::ArrayAttr candidates);

/// `@name`, as a reference.
mlir::ParseResult parseSolutionName(mlir::AsmParser &parser,
                                    mlir::FlatSymbolRefAttr &solution);

// Tables of measurements: MeasurementsSyntax.cpp.

/// Null if every row is a sample.
mlir::DenseI8ArrayAttr rolesAttr(mlir::Builder &builder,
                                 llvm::ArrayRef<int8_t> roles);

inline RowRole roleAt(mlir::DenseI8ArrayAttr roles, size_t row) {
  return roles ? RowRole(roles[row]) : RowRole::Sample;
}

inline llvm::SmallVector<int64_t> extentsOf(mlir::DenseIntElementsAttr sizes) {
  return llvm::to_vector(sizes.getValues<int64_t>());
}

mlir::ParseResult parseTable(mlir::OpAsmParser &parser,
                             mlir::ArrayAttr solutions,
                             mlir::DenseIntElementsAttr &sizes,
                             mlir::DenseElementsAttr &times,
                             mlir::DenseI8ArrayAttr &roles);
void printTable(mlir::OpAsmPrinter &printer, mlir::Operation *,
                mlir::ArrayAttr solutions, mlir::DenseIntElementsAttr sizes,
                mlir::DenseElementsAttr times, mlir::DenseI8ArrayAttr roles);

mlir::ParseResult parseSparseTable(mlir::OpAsmParser &parser,
                                   mlir::DenseI64ArrayAttr &sizes,
                                   mlir::DenseI32ArrayAttr &rowLengths,
                                   mlir::DenseI32ArrayAttr &columns,
                                   mlir::DenseF64ArrayAttr &times,
                                   mlir::DenseI8ArrayAttr &roles);
void printSparseTable(mlir::OpAsmPrinter &printer, mlir::Operation *,
                      llvm::ArrayRef<int64_t> sizes,
                      llvm::ArrayRef<int32_t> rowLengths,
                      llvm::ArrayRef<int32_t> columns,
                      llvm::ArrayRef<double> times,
                      mlir::DenseI8ArrayAttr roles);

// The table of `gemm.nearest`: NearestSyntax.cpp.

mlir::ParseResult parseMetric(mlir::OpAsmParser &parser,
                              mlir::StringAttr &metric);
void printMetric(mlir::OpAsmPrinter &printer, mlir::Operation *,
                 mlir::StringAttr metric);

mlir::ParseResult parseTunedSizes(mlir::OpAsmParser &parser,
                                  mlir::DenseI64ArrayAttr &sizes,
                                  mlir::ArrayAttr &solutions,
                                  mlir::ArrayAttr &speeds,
                                  mlir::ArrayAttr &keys);
void printTunedSizes(mlir::OpAsmPrinter &printer, mlir::Operation *,
                     llvm::ArrayRef<int64_t> sizes, mlir::ArrayAttr solutions,
                     mlir::ArrayAttr speeds, mlir::ArrayAttr keys);

} // namespace gemm

#endif // GEMM_LIB_DIALECT_SYNTAX_H
