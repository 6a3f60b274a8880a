#include "clients/cli/console/output.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <system_error>

#include "clients/cli/system/environment.h"

namespace garrison::cli {
namespace {

constexpr Size kPageSize{.columns = 100, .rows = 44};
constexpr int kLongestSide = 1000;

int size_from(const char* variable, int fallback) {
  const std::string text = environment(variable);
  int size = 0;
  std::from_chars(text.data(), text.data() + text.size(), size);
  return size > 0 ? std::min(size, kLongestSide) : fallback;
}

}  // namespace

Output::Output(std::FILE* file)
    : file_(file),
      terminal_(isatty(fileno(file)) != 0 && environment("TERM") != "dumb"),
      colour_(terminal_ && environment("NO_COLOR").empty()) {}

Size Output::size() const {
  winsize window{};
  if (ioctl(fileno(file_), TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
    return {.columns = window.ws_col, .rows = window.ws_row};
  }
  return {.columns = size_from("COLUMNS", kPageSize.columns),
          .rows = size_from("LINES", kPageSize.rows)};
}

int Output::table_columns() const {
  return terminal_ ? size().columns : std::numeric_limits<int>::max();
}

void Output::print(const Text& text) const {
  write(render(terminal_ ? wrapped(text, size().columns) : text));
}

void Output::print_whole(const Line& line) const {
  write(render({line}));
}

void Output::write(std::string_view bytes) const {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size() ||
      std::fflush(file_) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

std::string Output::render(const Text& text) const {
  std::string bytes;
  for (const Line& line : text) bytes += line.render(colour_) + '\n';
  return bytes;
}

}  // namespace garrison::cli
