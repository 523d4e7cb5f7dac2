// Tensile's problem type, as a map of keys and as a name.

#ifndef GEMM_LIB_FORMATS_TENSILE_LOGIC_CONTRACTION_H
#define GEMM_LIB_FORMATS_TENSILE_LOGIC_CONTRACTION_H

#include "Formats/Tensile/Yaml/Yaml.h"

#include "gemm/Formats/Tensile/Names.h"

namespace gemm::tensile {

/// hipBLASLt's fork numbers and names types differently.
enum class Dialect { Tensile, HipBlasLt };

/// The type that a file gives by its number or its letters.
std::optional<ElementType> elementOfCode(const Value &code, Dialect dialect);
/// hipBLASLt numbers the OCP forms of the 8-bit types apart from the older
/// ones.
bool isOcpCode(const Value &code);

/// C is indexed by the first `indicesOfC` indices; the others are summed.
struct Contraction {
  int64_t indicesOfC = 3;
  std::vector<int64_t> indicesOfA, indicesOfB;
  bool conjugateA = false, conjugateB = false;
  ElementType input = ElementType::F32, output = input, compute = input;
  bool useBeta = true;
  bool highPrecision = false;
  bool xf32 = false;
  bool initialStridesAB = false, initialStridesCD = false;
  TensileFeatures features;
  Dialect dialect = Dialect::Tensile;

  static Result<Contraction> fromMap(const Document &document, const Value &map,
                                     Dialect dialect);
  /// Reads the type at the start of a name, in its old or current spelling.
  static std::optional<Contraction> fromName(std::string_view name);
  /// By the type's Tensile name, or else as a batched GEMM with beta.
  static Contraction fromType(const ProblemType &type);

  /// The dimension of our sizes that each index counts towards.
  std::vector<Dim> dims() const;
  /// Whether the indices are those of a GEMM, batched or not.
  bool isGemm() const;

  /// In the current spelling; for hipBLASLt, without its feature suffixes.
  std::string name() const;
  ProblemType problemType() const;
  /// With the derived keys that logic files carry, under those that are
  /// `stated`.
  Value toMap(const Value::Map &stated = {}) const;
};

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_LOGIC_CONTRACTION_H
