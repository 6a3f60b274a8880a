#pragma once

#include <string>
#include <string_view>

#include "server/report/document/markup.h"

namespace garrison::server {

// A whole HTML file in the style of report.css. It can fetch nothing and run no script.
std::string html_page(std::string_view title, const Markup& body);

}  // namespace garrison::server
