#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/report/document/document.h"

namespace garrison::server {

struct MarkdownFiles {
  struct PictureFile {
    // "turn-3.svg".
    std::string name;
    std::string svg;
  };
  // CommonMark, with GitHub's tables.
  std::string text;
  std::vector<PictureFile> pictures;
};

// The text looks for the pictures in `folder`, beside itself.
MarkdownFiles as_markdown(const Document& document, std::string_view folder);

}  // namespace garrison::server
