#pragma once

#include <span>

#include "proto/embedded_file.h"

namespace garrison {

// The browser client's files, by their paths beside the page: "index.html", "app.js" and so on.
// A path that ends in ".gz" or ".br" is the file of the same name, compressed with gzip or
// Brotli.
std::span<const EmbeddedFile> web_files();

}  // namespace garrison
