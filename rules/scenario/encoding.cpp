#include "rules/scenario/encoding.h"

#include <iconv.h>

#include <cstdint>

#include "rules/table/text.h"

namespace garrison {
namespace {

// The file unchanged if it is not in that encoding, for the parser to complain of.
std::string converted(std::string_view file, const char* encoding) {
  // No character grows by more than this on its way into UTF-8.
  constexpr std::size_t kGrowth = 3;
  std::string input(file);
  std::string output(file.size() * kGrowth, '\0');
  char* from = input.data();
  char* to = output.data();
  std::size_t unread = input.size();
  std::size_t room = output.size();

  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return input;
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  return unread == 0 ? output.substr(0, output.size() - room) : input;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
    result.append(text.substr(0, found)).append(to);
    text.remove_prefix(found + from.size());
  }
  return result.append(text);
}

}  // namespace

std::string plain_utf8(std::string_view file) {
  std::string text(file);
  if (file.starts_with("\xFF\xFE") || file.starts_with("\xFE\xFF")) {
    text = converted(file, "UTF-16");
  } else if (!count_characters(file)) {
    text = converted(file, "WINDOWS-1252");
  }
  text = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
  return replaced(replaced(text, "\uFEFF", ""), "\u00A0", " ");
}

}  // namespace garrison
