#pragma once

#include <chrono>
#include <cstddef>

// Every stated limit, with its reason. Past one, the answer is a quick refusal that names it.
namespace garrison::limits {

inline constexpr std::size_t kKiB = 1024;

// Scenarios. These bound the cost of finding a way, a line of sight or a list of options.

inline constexpr std::size_t kScenarioBytes = 256 * kKiB;
// Twelve feet is the longest club table, and keeps products of coordinates well inside 64 bits.
inline constexpr int kTableInches = 144;
inline constexpr int kSections = 200;
inline constexpr int kTerrainPieces = 200;
// Roads cut water into pieces, each of which is an obstacle to find a way round.
inline constexpr int kWaterPieces = 400;
inline constexpr int kZonesPerSide = 16;
inline constexpr int kOpeningsPerSection = 24;
inline constexpr int kUnitsPerSide = 100;
inline constexpr int kModelsPerUnit = 100;
inline constexpr int kTurns = 100;
inline constexpr int kStoreys = 10;
// For one objective, unit or exit, so that no score can overflow.
inline constexpr int kPoints = 10'000;
// Each waypoint costs one search for a way.
inline constexpr int kWaypoints = 16;

// Text, in characters.

// A name must fit on a map and in a line of the log.
inline constexpr std::size_t kNameCharacters = 60;
inline constexpr std::size_t kChatCharacters = 2'000;
// A description or briefing is sent with every whole view.
inline constexpr std::size_t kProseCharacters = 8'000;

// Connections.

// Room for the largest scenario, twice over.
inline constexpr std::size_t kClientFrameBytes = 512 * kKiB;
// Enough for a preview on every frame of a drag.
inline constexpr int kMessagesPerSecond = 200;
// A reader that falls this far behind is dropped, and may resume.
inline constexpr std::size_t kUnsentBytes = 1024 * kKiB;
inline constexpr std::chrono::seconds kTimeToHello{10};
// Proxies commonly drop a socket that has been silent for 60 seconds.
inline constexpr std::chrono::seconds kSilenceBeforePing{20};
inline constexpr std::chrono::seconds kSilenceBeforeDrop{40};

// Matches.

// Bounds the time to load a match. An entry that ends the match is always accepted.
inline constexpr std::size_t kLogEntries = 100'000;
// Each update is written once for every one of them.
inline constexpr std::size_t kSpectators = 1'000;

}  // namespace garrison::limits
