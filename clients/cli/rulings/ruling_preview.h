#pragma once

#include "clients/cli/text/text_block.h"
#include "garrison/v1/ruling.pb.h"
#include "rules/table/state/layout.h"

namespace garrison::cli {

// What a ruling would do and what each role would be told, or why it would be refused.
Text describe(const pb::RulingPreview& preview, const Layout& layout, int columns);

}  // namespace garrison::cli
