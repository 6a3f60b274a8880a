#pragma once

#include <span>

#include "proto/embedded_file.h"

namespace garrison {

// The browser client's files, by their paths beside the page: "index.html", "app.js" and so on.
// A path that ends in ".gz" is the file of the same name, compressed with gzip.
std::span<const EmbeddedFile> web_files();

}  // namespace garrison
