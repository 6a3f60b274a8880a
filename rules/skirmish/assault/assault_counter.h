#pragma once

#include <memory>

#include "rules/game/assault_counter.h"

// Counts the assaults of a match, and how many succeed, for the balance figures.
namespace garrison::skirmish {

std::unique_ptr<AssaultCounter> make_assault_counter();

}  // namespace garrison::skirmish
