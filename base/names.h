#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

// Matching a name as it was typed with a name as it was given.
namespace garrison {

// How a typed name may differ. Each allows all that the one before it does.
enum class Tolerance : std::uint8_t {
  // What `folded` removes.
  kSpelling,
  // Case and Unicode form in any script, and the kind of space, dash or quotation mark.
  kCase,
  // Accents, which people leave off capitals.
  kAccents
};

// Matching tries these in turn, so a name that is spelt exactly beats any that is only like it.
inline constexpr std::array kTolerances{Tolerance::kSpelling, Tolerance::kCase,
                                        Tolerance::kAccents};

// The form that is equal for all names that match within the tolerance.
std::string comparable(std::string_view name, Tolerance tolerance);

// Names that can be referred to.
class NameIndex {
 public:
  // `what` is "section or building".
  explicit NameIndex(std::string what) : what_(std::move(what)) {}

  void add(const std::string& name);
  // The nearest name. Refused with CODE_NOT_FOUND if none matches, and with CODE_MALFORMED if
  // several match equally well.
  [[nodiscard]] Result<std::string> find(std::string_view typed) const;

 private:
  std::string what_;
  std::map<std::pair<Tolerance, std::string>, std::vector<std::string>> names_;
};

}  // namespace garrison
