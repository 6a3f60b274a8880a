#include "server/report/document/markdown.h"

#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace garrison::server {
namespace {

// What any common dialect, or a blog's templates, could take for markup within a line. Character
// references serve where some dialects have no backslash escape.
std::string escaped_markdown(std::string_view words) {
  constexpr std::string_view kByBackslash = "\\`*_[]{}|#!";
  constexpr std::string_view kByReference = "<>&~$^@";
  std::string text;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const char letter = words[at];
    const bool in_a_word = at + 1 < words.size() && words[at + 1] != ' ';
    // "https://", "www.", ":smile:" and "==" would become links, pictures and highlights.
    const bool joins = in_a_word && (letter == ':' || letter == '.' || letter == '=') &&
                       std::isdigit(static_cast<unsigned char>(words[at + 1])) == 0;
    if (kByReference.find(letter) != std::string_view::npos || joins) {
      text += fmt::format("&#{};", static_cast<int>(letter));
    } else if (kByBackslash.find(letter) != std::string_view::npos) {
      text += {'\\', letter};
    } else {
      text += letter == '\n' || letter == '\r' || letter == '\t' ? ' ' : letter;
    }
  }
  return text;
}

// Indenting, "-", "+", "=" and "1." mean something only at the start of a line.
std::string as_markdown_line(std::string line) {
  line.erase(0, line.find_first_not_of(' '));
  const std::size_t mark = line.find_first_not_of("0123456789");
  if (mark == std::string::npos) return line;
  const bool is_markup = mark == 0 ? line.find_first_of("-+=") == 0
                                   : line.find_first_of(".)") == mark &&
                                         (mark + 1 == line.size() || line[mark + 1] == ' ');
  return is_markup ? fmt::format("{}\\{}", line.substr(0, mark), line.substr(mark)) : line;
}

std::string markdown_of(const Text& text) {
  std::string line;
  for (const Text::Span& span : text.spans()) {
    const std::string words = escaped_markdown(span.words);
    if (span.style == Text::Style::kDie) {
      line += fmt::format("{}`{}`", line.ends_with('`') ? " " : "", words);
    } else {
      line += span.style == Text::Style::kStrong ? "**" + words + "**" : words;
    }
  }
  return as_markdown_line(std::move(line));
}

class MarkdownWriter {
 public:
  explicit MarkdownWriter(std::string_view folder)
      : folder_(
            boost::urls::encode({folder.data(), folder.size()}, boost::urls::unreserved_chars)) {}

  MarkdownFiles files_of(const Document& document) && {
    heading(1, document.title);
    for (const Block& block : document.blocks) block.visit(*this);
    files_.text.pop_back();
    return std::move(files_);
  }

  void operator()(const Paragraph& paragraph) {
    const bool ruling = paragraph.tone == Paragraph::Tone::kRuling;
    write("{}{}\n\n", ruling ? "> " : "", markdown_of(paragraph.text));
  }

  void operator()(const Quotation& quotation) {
    for (std::string_view rest = quotation.prose; !rest.empty();) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
      write("> {}{}\n", markdown_of(line), rest.empty() ? "" : "  ");
    }
    write("\n");
  }

  void operator()(const BulletList& list) {
    for (const Text& item : list.items) write("- {}\n", markdown_of(item));
    write("\n");
  }

  void operator()(const Table& table) {
    for (const std::string& heading : table.headings) write("| {} ", markdown_of(heading));
    write("|\n");
    for (std::size_t column = 0; column < table.headings.size(); ++column)
      write("| ---{} ", column > 0 && table.kind == Table::Kind::kNumbers ? ":" : "");
    write("|\n");
    for (const std::vector<Cell>& row : table.rows) {
      for (const Cell& cell : row) {
        std::vector<std::string> lines;
        for (const Text& line : cell) {
          if (!line.empty()) lines.push_back(markdown_of(line));
        }
        write("| {} ", fmt::join(lines, "<br>"));
      }
      write("|\n");
    }
    write("\n");
  }

  void operator()(const Picture& picture) {
    const std::string file = picture.name + ".svg";
    files_.pictures.push_back(
        {file, fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
                           R"(viewBox="0 0 {0} {1}">{2}</svg>)"
                           "\n",
                           picture.drawing.width, picture.drawing.height,
                           picture.drawing.shapes.html())});
    write("![{}]({}/{})\n\n", escaped_markdown(picture.description), folder_, file);
    if (!picture.caption.empty()) write("{}\n\n", markdown_of(picture.caption));
  }

  // Sites differ in how they name a heading's anchor.
  void operator()(const Contents& /*contents*/) {}

  void operator()(const Group& group) {
    if (group.kind == Group::Kind::kFolded) {
      write("{}\n\n", Markup().add("<details><summary>{}</summary>", group.title).html());
    } else if (!group.title.empty()) {
      heading(group.kind == Group::Kind::kChapter ? 2 : 3, group.title);
    }
    for (const Block& block : group.blocks) block.visit(*this);
    if (group.kind == Group::Kind::kFolded) write("</details>\n\n");
  }

 private:
  template <typename... Values>
  void write(fmt::format_string<Values...> pattern, Values&&... values) {
    files_.text += fmt::format(pattern, std::forward<Values>(values)...);
  }

  void heading(std::size_t level, const std::string& title) {
    write("{} {}\n\n", std::string(level, '#'), escaped_markdown(title));
  }

  std::string folder_;
  MarkdownFiles files_;
};

}  // namespace

MarkdownFiles as_markdown(const Document& document, std::string_view folder) {
  return MarkdownWriter(folder).files_of(document);
}

}  // namespace garrison::server
