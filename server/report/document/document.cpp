#include "server/report/document/document.h"

namespace garrison::server {
namespace {

struct IsEmpty {
  bool operator()(const Paragraph& paragraph) const { return paragraph.text.empty(); }
  bool operator()(const Quotation& quotation) const { return quotation.prose.empty(); }
  bool operator()(const BulletList& list) const { return list.items.empty(); }
  bool operator()(const Table& table) const { return table.rows.empty(); }
  bool operator()(const Picture& picture) const { return picture.drawing.height == 0; }
  bool operator()(const Contents& /*contents*/) const { return false; }
  bool operator()(const Group& group) const { return group.blocks.empty(); }
};

}  // namespace

Group& Group::add(Block block) {
  if (!block.visit(IsEmpty{})) blocks.push_back(std::move(block));
  return *this;
}

Markup inline_svg(const Drawing& drawing, const std::string& description) {
  Markup svg;
  svg.add(R"(<svg role="img" aria-label="{}" viewBox="0 0 {} {}">)", description, drawing.width,
          drawing.height);
  return svg.append(drawing.shapes).add("</svg>");
}

}  // namespace garrison::server
