#pragma once

#include <span>

#include "server/report/story/clause.h"

namespace garrison::server {

// Tells what mattered in a run of incidents, in the past tense, and offers headlines for it. An
// event of a kind that it does not know is told by its own sentence.
Text passage_of(const TurnHistory& history, std::span<const Incident* const> incidents,
                Headline& headline);

struct Toll {
  std::uint32_t lost = 0;
  std::uint32_t casualties = 0;
};

BySide<Toll> toll_of(const TurnHistory& history, std::span<const Incident* const> incidents);
// "It cost the Austrians 3 casualties, and the Bavarians 1 casualty"; empty if nothing was lost.
Text cost_text(const TurnHistory& history, std::string_view subject, const BySide<Toll>& tolls);

}  // namespace garrison::server
