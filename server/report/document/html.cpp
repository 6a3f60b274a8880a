#include "server/report/document/html.h"

#include <array>

#include "server/report/document/page.h"

namespace garrison::server {
namespace {

bool is_chapter(const Group& group) {
  return group.kind == Group::Kind::kChapter || group.kind == Group::Kind::kFolded;
}

class HtmlWriter {
 public:
  explicit HtmlWriter(const Document& document) : document_(document) {}

  Markup body() && {
    html_.add("<main><h1>{}</h1>\n", document_.title);
    write(document_.blocks);
    return std::move(html_.add("</main>\n"));
  }

  void operator()(const Paragraph& paragraph) {
    constexpr std::array kTones{"", "lead", "note", "ruling"};
    open("p", kTones.at(static_cast<std::size_t>(paragraph.tone)));
    write(paragraph.text);
    html_.add("</p>\n");
  }

  void operator()(const Quotation& quotation) {
    html_.add("<blockquote>{}</blockquote>\n", quotation.prose);
  }

  void operator()(const BulletList& list) {
    html_.add("<ul>");
    for (const Text& item : list.items) {
      html_.add("<li>");
      write(item);
      html_.add("</li>\n");
    }
    html_.add("</ul>");
  }

  void operator()(const Table& table) {
    constexpr std::array kKinds{"", "numbers", "blows"};
    open("table", kKinds.at(static_cast<std::size_t>(table.kind)));
    html_.add("<thead><tr>");
    for (const std::string& heading : table.headings) html_.add("<th>{}</th>", heading);
    html_.add("</tr></thead><tbody>\n");
    for (const std::vector<Cell>& row : table.rows) {
      html_.add("<tr>");
      for (const Cell& cell : row) write(cell);
      html_.add("</tr>\n");
    }
    html_.add("</tbody></table>");
  }

  void operator()(const Picture& picture) {
    html_.add(R"(<figure id="{}">)", picture.name)
        .append(inline_svg(picture.drawing, picture.description))
        .add("<figcaption>");
    write(picture.caption);
    html_.add("</figcaption></figure>\n");
  }

  void operator()(const Contents& /*contents*/) {
    html_.add(R"(<nav aria-label="Contents"><ul>)");
    int number = 0;
    for (const Block& block : document_.blocks) {
      const auto* group = std::get_if<Group>(&block);
      if (group != nullptr && is_chapter(*group))
        html_.add(R"(<li><a href="#chapter-{}">{}</a></li>)", ++number, group->title);
    }
    html_.add("</ul></nav>\n");
  }

  void operator()(const Group& group) {
    constexpr std::array kKinds{"", "part", "pair", "fight", "aside", ""};
    if (group.kind == Group::Kind::kFolded) {
      html_.add(R"(<details id="chapter-{}"><summary>{}</summary>)", ++chapters_, group.title);
    } else if (is_chapter(group)) {
      html_.add(R"(<section id="chapter-{}"><h2>{}</h2>)", ++chapters_, group.title);
    } else {
      html_.add(R"(<section class="{} {}">)", kKinds.at(static_cast<std::size_t>(group.kind)),
                class_of(group.side));
      if (!group.title.empty()) html_.add("<h3>{}</h3>", group.title);
    }
    write(group.blocks);
    html_.add("</{}>\n", group.kind == Group::Kind::kFolded ? "details" : "section");
  }

 private:
  void open(std::string_view element, std::string_view kind) {
    kind.empty() ? html_.add("<{}>", element) : html_.add(R"(<{} class="{}">)", element, kind);
  }

  void write(const std::vector<Block>& blocks) {
    for (const Block& block : blocks) block.visit(*this);
  }

  void write(const Cell& cell) {
    html_.add("<td>");
    for (const Text& line : cell) {
      if (line.empty()) continue;
      if (&line != cell.data()) html_.add("<br>");
      write(line);
    }
    html_.add("</td>");
  }

  void write(const Text& text) {
    constexpr std::array kElements{"span", "b", "small", "kbd"};
    for (const Text::Span& span : text.spans()) {
      if (span.style == Text::Style::kPlain && class_of(span.side).empty()) {
        html_.add("{}", span.words);
        continue;
      }
      const std::string_view element = kElements.at(static_cast<std::size_t>(span.style));
      open(element, class_of(span.side));
      html_.add("{}</{}>", span.words, element);
    }
  }

  const Document& document_;
  Markup html_;
  int chapters_ = 0;
};

}  // namespace

std::string as_html(const Document& document) {
  return html_page(document.title + ": battle report", HtmlWriter(document).body());
}

}  // namespace garrison::server
