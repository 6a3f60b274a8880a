#pragma once

#include <string>

// Scenario files that stand at the limits, laid out to make the rules work hardest.
namespace garrison::server {

// Brigade rules. All the sections and ponds lie within one move of the table's middle, where red
// has a small zone, so that every corner of every one must be searched.
std::string maze_file();
// Its middle only, with no more on the table than a stock scenario might have.
std::string small_maze_file();
// Skirmish rules. Every section has all its openings, and every unit all its models, with bows and
// the most wounds and attacks.
std::string city_file();

}  // namespace garrison::server
