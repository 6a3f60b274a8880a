#pragma once

#include <optional>
#include <string>

#include "clients/cli/parsing/name_lookup.h"

// Words that both orders and rulings use.
namespace garrison::cli::brigade {

std::string word_for(pb::Formation formation);
std::optional<pb::Formation> accept_formation(Words& words);
pb::Formation expect_formation(Words& words);

// Reads a general's name or his command's, and returns the command's id.
std::uint32_t expect_general(Words& words, const Layout& layout, Side side);

}  // namespace garrison::cli::brigade
