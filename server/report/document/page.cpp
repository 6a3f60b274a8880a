#include "server/report/document/page.h"

#include "proto/embedded_file.h"

namespace garrison {
// report.css, built in by CMake.
std::span<const EmbeddedFile> report_files();
}  // namespace garrison

namespace garrison::server {

std::string html_page(std::string_view title, const Markup& body) {
  Markup head;
  head.add(R"(<!doctype html><html lang="en"><head><meta charset="utf-8">)"
           R"(<meta name="viewport" content="width=device-width, initial-scale=1">)"
           R"(<meta http-equiv="Content-Security-Policy" )"
           R"(content="default-src 'none'; style-src 'unsafe-inline'">)"
           "<title>{}</title>\n",
           title);
  return fmt::format("{}<style>\n{}</style></head><body>\n{}</body></html>\n", head.html(),
                     report_files().front().content, body.html());
}

}  // namespace garrison::server
