#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <string_view>
#include <utility>

#include "garrison/v1/basics.pb.h"

namespace garrison {

namespace pb = v1;

// A value, or the reason why the request for it changed nothing.
template <typename T = void>
using Result = tl::expected<T, pb::Refusal>;
using Refused = tl::unexpected<pb::Refusal>;

// A refusal whose text begins with the rule's id, if one is given.
Refused refusal(pb::Refusal::Code code, std::string_view rule, std::string_view sentence);

// refuse("B3", "{} is routing and takes no orders", name)
template <typename... Args>
Refused refuse(std::string_view rule, fmt::format_string<Args...> sentence, Args&&... args) {
  return refusal(pb::Refusal::CODE_ILLEGAL, rule,
                 fmt::format(sentence, std::forward<Args>(args)...));
}

// For a cause that is no rule of the game.
template <typename... Args>
Refused refuse(pb::Refusal::Code code, fmt::format_string<Args...> sentence, Args&&... args) {
  return refusal(code, "", fmt::format(sentence, std::forward<Args>(args)...));
}

}  // namespace garrison

// Passes a refusal on to the caller.
#define GARRISON_TRY(result)                                \
  do {                                                      \
    if (auto&& tried = (result); !tried) {                  \
      return ::garrison::Refused(std::move(tried).error()); \
    }                                                       \
  } while (false)
