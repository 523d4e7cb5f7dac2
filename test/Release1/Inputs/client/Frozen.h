// Checks that a declaration is still what it was.

#ifndef GEMM_TEST_RELEASE1_FROZEN_H
#define GEMM_TEST_RELEASE1_FROZEN_H

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <type_traits>
#include <utility>

/// Compiles only if the entity has type `T`, and links only if it is defined.
template <typename T>
void use(T *entity) {
  [[maybe_unused]] T *volatile kept = entity;
}

template <typename T, typename Class>
void use(T Class::*member) {
  [[maybe_unused]] T Class::*volatile kept = member;
}

template <typename Enum>
constexpr bool countsFromZero(std::initializer_list<Enum> values) {
  int expected = 0;
  for (Enum value : values)
    if (int(value) != expected++)
      return false;
  return true;
}

/// Programs fill an aggregate by position, so new fields may only come last.
template <typename Aggregate, typename... Fields>
bool startsWithFields(Fields Aggregate::*...fields) {
  static_assert(requires { Aggregate{std::declval<Fields>()...}; });
  union Storage {
    Storage() {}
    ~Storage() {}
    Aggregate object;
  } storage;
  const char *start = reinterpret_cast<const char *>(&storage);
  size_t end = 0;
  auto comesNext = [&]<typename Field>(const Field *field) {
    size_t expected =
        (end + alignof(Field) - 1) / alignof(Field) * alignof(Field);
    end = expected + sizeof(Field);
    return reinterpret_cast<const char *>(field) == start + expected;
  };
  return (comesNext(&(storage.object.*fields)) && ...);
}

template <auto... Fields>
void expectFields(const char *aggregate) {
  if (startsWithFields(Fields...))
    return;
  std::fprintf(stderr, "the fields of %s have moved\n", aggregate);
  std::exit(1);
}

#endif // GEMM_TEST_RELEASE1_FROZEN_H
