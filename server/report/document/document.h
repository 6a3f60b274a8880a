#pragma once

#include <string>
#include <variant>
#include <vector>

#include "server/report/document/markup.h"
#include "server/report/document/text.h"

// What a report says, apart from the format in which it is written.
namespace garrison::server {

struct Paragraph {
  enum class Tone { kPlain, kLead, kNote, kRuling };
  Text text;
  Tone tone = Tone::kPlain;
};

// A user's prose, with its line breaks.
struct Quotation {
  std::string prose;
};

struct BulletList {
  std::vector<Text> items;
};

// A cell's lines.
using Cell = std::vector<Text>;

struct Table {
  // A fight's table is too wide for a phone, and a table of numbers is aligned on the right.
  enum class Kind { kWords, kNumbers, kFight };
  Kind kind = Kind::kWords;
  std::vector<std::string> headings;
  std::vector<std::vector<Cell>> rows;
};

// What goes inside an `svg` element. It needs no style sheet, so it can be a file by itself.
struct Drawing {
  int width = 0;
  int height = 0;
  Markup shapes;
};

struct Picture {
  // Unique in the report, and safe in a file's name: "turn-3".
  std::string name;
  // For those who cannot see it.
  std::string description;
  Text caption;
  Drawing drawing;
};

// Links to the chapters.
struct Contents {};

struct Block;

struct Group {
  enum class Kind {
    kChapter,
    kPart,
    // Its blocks stand side by side, where there is room. It has no title.
    kColumns,
    kFight,
    kAside,
    // A chapter that is closed until the reader opens it.
    kFolded,
  };
  Kind kind = Kind::kPart;
  std::string title;
  Side side = pb::SIDE_UNSPECIFIED;
  std::vector<Block> blocks;

  // Empty paragraphs, lists, tables and groups are left out.
  Group& add(Block block);
};

struct Block : std::variant<Paragraph, Quotation, BulletList, Table, Picture, Contents, Group> {
  using variant::variant;

  template <typename Visitor>
  auto visit(Visitor&& visitor) const {
    return std::visit(std::forward<Visitor>(visitor), static_cast<const variant&>(*this));
  }
};

// The title and blocks of a whole report.
using Document = Group;

// The `svg` element of a drawing, for a page.
Markup inline_svg(const Drawing& drawing, const std::string& description);

}  // namespace garrison::server
