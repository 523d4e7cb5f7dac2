#include "gemm/Model/Problem.h"

#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm {

const char *nameOf(Dim dim) {
  return std::array{"m", "n", "k", "batch"}[size_t(dim)];
}

bool Size::inDomain() const {
  return std::min({m, n, k, batch}) >= 1 &&
         std::max({m, n, k, batch}) <= kMaxExtent;
}

std::string Size::str() const {
  return concat(m, 'x', n, 'x', k, batch == 1 ? "" : concat('x', batch));
}

size_t SizeHash::operator()(const Size &size) const {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char *>(&size), sizeof size});
}

Result<Size> parseSize(std::string_view text) {
  Error malformed{
      concat("expected a size as MxNxK or MxNxKxBATCH, each from 1 to ",
             kMaxExtent, ", got ", quote(text))};
  std::string plain = lowercase(text);
  std::ranges::replace(plain, ',', 'x');
  std::vector<std::string_view> parts = split(plain, 'x');
  if (parts.size() < 3 || parts.size() > 4)
    return malformed;
  Size size;
  for (size_t i = 0; i < parts.size(); ++i)
    size[kDims[i]] = parseInteger(trim(parts[i])).value_or(0);
  if (!size.inDomain())
    return malformed;
  return size;
}

namespace {
struct ElementInfo {
  const char *name;
  int bytes;
  std::string_view otherNames;
};

/// In the order of ElementType.
constexpr ElementInfo kElements[] = {
    {"f16", 2, "h half fp16 float16 f16_r"},
    {"bf16", 2, "b bfloat16 bf16_r"},
    {"f32", 4, "s float single fp32 float32 f32_r"},
    {"f64", 8, "d double fp64 float64 f64_r"},
    {"xf32", 4, "x tf32 xfloat32 xf32_r"},
    {"c32", 8, "c complex64 f32_c"},
    {"c64", 16, "z complex128 f64_c"},
    {"i8", 1, "int8 i8_r"},
    {"i8x4", 4, "4xi8"},
    {"i32", 4, "i int32 i32_r"},
    {"i64", 8, "int64"},
    {"f8", 1, "fp8 f8_r"},
    {"bf8", 1, "b8 bf8_r"},
    {"f8bf8", 1, "f8b8"},
    {"bf8f8", 1, "b8f8"},
    {"f6", 1, "fp6 f6_r"},
    {"bf6", 1, "b6 bf6_r"},
    {"f4", 1, "fp4 f4_r"}};
} // namespace

const char *nameOf(ElementType type) { return kElements[size_t(type)].name; }

int bytesOf(ElementType type) { return kElements[size_t(type)].bytes; }

std::optional<ElementType> parseElementType(std::string_view text) {
  std::string name = lowercase(text);
  // As in torch.float16 or tl.float16.
  for (std::string_view package : {"torch.", "tl.", "np.", "numpy.", "jnp."})
    if (name.starts_with(package))
      name.erase(0, package.size());
  for (const ElementInfo &info : kElements)
    if (name == info.name)
      return ElementType(&info - kElements);
  for (const ElementInfo &info : kElements)
    if (isOneOf(name, info.otherNames))
      return ElementType(&info - kElements);
  return std::nullopt;
}

std::optional<Transpose> parseTranspose(std::string_view text) {
  std::string flag = lowercase(text);
  if (flag == "0" || flag == "n" || flag == "false")
    return Transpose::N;
  if (flag == "1" || flag == "t" || flag == "true")
    return Transpose::T;
  if (flag == "c")
    return Transpose::C;
  return std::nullopt;
}

ProblemType ProblemType::of(ElementType element, Transpose transA,
                            Transpose transB) {
  ProblemType type{element, element, element, transA, transB, {}};
  if (element == ElementType::I8 || element == ElementType::I8x4)
    type.output = type.compute = ElementType::I32;
  else if (bytesOf(element) < 4)
    type.compute = ElementType::F32;
  return type;
}

int ProblemType::flopScale() const {
  return input == ElementType::C32 || input == ElementType::C64 ? 4 : 1;
}

std::string ProblemType::str() const {
  if (!tensileName.empty())
    return tensileName;
  std::string name = nameOf(input);
  if (*this != of(input, transA, transB))
    name += concat('_', nameOf(output), '_', nameOf(compute));
  return concat(name, '_', layout());
}

Result<ProblemType> parseProblemType(std::string_view text) {
  Error malformed{concat("expected a problem type such as f32 or f16_TN, got ",
                         quote(text))};
  if (auto element = parseElementType(text))
    return ProblemType::of(*element);
  size_t length = text.size();
  if (length < 4 || text[length - 3] != '_')
    return malformed;
  auto element = parseElementType(text.substr(0, length - 3));
  auto transA = parseTranspose(text.substr(length - 2, 1));
  auto transB = parseTranspose(text.substr(length - 1));
  if (!element || !transA || !transB)
    return malformed;
  return ProblemType::of(*element, *transA, *transB);
}

TypePattern TypePattern::of(const ProblemType &type) {
  return {type.input,  type.output, type.compute,
          type.transA, type.transB, type.tensileName};
}

bool TypePattern::matches(const ProblemType &type) const {
  if (!tensileName.empty() && !type.tensileName.empty())
    return tensileName == type.tensileName;
  auto allows = [](auto stated, auto actual) {
    return !stated || stated == actual;
  };
  return allows(input, type.input) && allows(output, type.output) &&
         allows(compute, type.compute) && allows(transA, type.transA) &&
         allows(transB, type.transB);
}

ProblemType TypePattern::resolve(const ProblemType &defaults) const {
  ProblemType usual = input ? ProblemType::of(*input) : defaults;
  return {usual.input,
          output.value_or(usual.output),
          compute.value_or(usual.compute),
          transA.value_or(defaults.transA),
          transB.value_or(defaults.transB),
          tensileName};
}

} // namespace gemm
