#pragma once

#include <string>

#include "server/report/document/document.h"

namespace garrison::server {

// One page that needs no other file. It has no `style` attribute, so that the browser client, whose
// content policy forbids those, can show it too.
std::string as_html(const Document& document);

}  // namespace garrison::server
