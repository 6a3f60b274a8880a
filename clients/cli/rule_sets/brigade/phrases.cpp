#include "clients/cli/rule_sets/brigade/phrases.h"

#include "clients/cli/display/labels.h"
#include "rules/brigade/troops/formations.h"

namespace garrison::cli::brigade {

std::string word_for(pb::Formation formation) {
  return enum_words(pb::Formation_Name(formation));
}

std::optional<pb::Formation> accept_formation(Words& words) {
  for (const pb::Formation formation : garrison::brigade::kFormations) {
    if (words.accept({word_for(formation)})) return formation;
  }
  return std::nullopt;
}

pb::Formation expect_formation(Words& words) {
  const std::optional<pb::Formation> formation = accept_formation(words);
  if (!formation) words.complain("column, line or square");
  return *formation;
}

std::uint32_t expect_general(Words& words, const Layout& layout, Side side) {
  if (const auto general = accept_name(words, generals_of(layout, side))) return general->id;
  return expect_name(words, commands_of(layout, side), "a general or his command").id;
}

}  // namespace garrison::cli::brigade
