#include "server/report/document/markup.h"

namespace garrison::server {

std::string Markup::escaped(std::string_view text) {
  constexpr std::string_view kSpecial = "<>&\"'";
  std::string html;
  for (const char letter : text) {
    if (kSpecial.find(letter) == std::string_view::npos) {
      html += letter;
    } else {
      html += fmt::format("&#{};", static_cast<int>(letter));
    }
  }
  return html;
}

}  // namespace garrison::server
