#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "clients/cli/parsing/words.h"
#include "rules/table/state/view.h"

// Finds what a typed name means.
namespace garrison::cli {

// Something that a typed name or tag could mean.
struct Candidate {
  enum class Kind : std::uint8_t { kPart, kUnit, kSection, kLandmark, kModelsSeen, kCommand };

  Kind kind = Kind::kPart;
  std::uint32_t id = 0;
  std::string tag;
  std::string name;
  // For a part, its unit's tag, which it shares with the unit's other parts.
  std::string shared_tag;
  // This part is the one meant when its unit is named.
  bool preferred = false;
};

using Candidates = std::vector<Candidate>;

Candidates operator+(Candidates some, const Candidates& more);

// A side's parts or units; with `kPublic`, both sides'.
Candidates parts_of(const View& view, Side side, PartId preferred = PartId::kNone);
Candidates units_of(const Layout& layout, Side side);
Candidates sections_of(const Layout& layout);
// A side's commands by their own names, or those that have generals by the generals'; with
// `kPublic`, both sides'.
Candidates commands_of(const Layout& layout, Side side);
Candidates generals_of(const Layout& layout, Side side);

// Reads a tag, or as many words as fit a name. Case and accents do not matter, words may be cut
// short, and some may be left out: "bav 2" is "2nd Bavarian Foot". Throws `ParseError` if several
// fit.
std::optional<Candidate> accept_name(Words& words, const Candidates& candidates);
// Reads a name as `accept_name` does, and throws if none fits. `what` is "a section".
Candidate expect_name(Words& words, const Candidates& candidates, std::string_view what);

// A point on the table that a rule set gives a name, such as a door.
struct Landmark {
  std::string tag;
  // "front door", which Tab completes.
  std::string name;
  // "front door of Mill"
  std::string full_name;
  Point at;
};

using LandmarksOf = std::vector<Landmark> (*)(const Layout& layout);

// Reads any troops, section, objective, landmark or position, and returns the ground under it.
Rect expect_place(Words& words, const View& view, const std::vector<Landmark>& landmarks);

}  // namespace garrison::cli
