#pragma once

#include <chrono>

#include "garrison/v1/scenario.pb.h"
#include "rules/table/vocabulary.h"

// Which matches may run their rules on the network thread. Most orders take less time than handing
// them to another thread would.
namespace garrison::server {

// A match that has once taken this long is not trusted again while it stays in memory.
inline constexpr std::chrono::milliseconds kLongestInPlace{20};

// Well beyond any stock scenario, in some way that makes ways, sight or odds dearer to find.
bool is_large(const pb::Scenario& scenario);

}  // namespace garrison::server
