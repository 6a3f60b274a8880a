#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <type_traits>

namespace garrison::server {

// HTML under construction. The pattern must be a literal, and every string put into it is escaped,
// so users' text cannot become markup.
class Markup {
 public:
  template <typename Value>
  using Escaped = std::conditional_t<std::is_arithmetic_v<Value>, Value, std::string>;

  template <typename... Values>
  Markup& add(fmt::format_string<Escaped<Values>...> pattern, const Values&... values) {
    html_ += fmt::format(pattern, escaped(values)...);
    return *this;
  }
  Markup& append(const Markup& more) {
    html_ += more.html_;
    return *this;
  }

  [[nodiscard]] const std::string& html() const { return html_; }

 private:
  template <typename Number>
    requires std::is_arithmetic_v<Number>
  static Number escaped(Number number) {
    return number;
  }
  static std::string escaped(std::string_view text);

  std::string html_;
};

}  // namespace garrison::server
