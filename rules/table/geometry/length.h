#pragma once

#include <compare>

namespace garrison {

// T1: a whole number of hundredths of an inch.
struct Length {
  int hundredths = 0;

  friend constexpr auto operator<=>(Length, Length) = default;
  friend constexpr Length operator+(Length a, Length b) { return {a.hundredths + b.hundredths}; }
  friend constexpr Length operator-(Length a, Length b) { return {a.hundredths - b.hundredths}; }
  friend constexpr Length operator-(Length a) { return {-a.hundredths}; }
  friend constexpr Length operator*(Length a, int times) { return {a.hundredths * times}; }
  friend constexpr Length operator/(Length a, int parts) { return {a.hundredths / parts}; }
  constexpr Length& operator+=(Length other) { return *this = *this + other; }
  constexpr Length& operator-=(Length other) { return *this = *this - other; }
};

constexpr Length inches(int whole) {
  return {whole * 100};
}

inline constexpr Length kHalfInch{50};

}  // namespace garrison
