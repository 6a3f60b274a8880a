#include "clients/cli/orders/order_reader.h"

#include <algorithm>

#include "clients/cli/display/labels.h"

namespace garrison::cli {
namespace {

// Each sighted unit as another name for the section where it was seen.
Candidates sighted_garrisons(const View& view) {
  const Layout& layout = view.layout();
  Candidates candidates;
  for (const pb::Sighting& sighting : view.all<pb::Sighting>()) {
    if (sighting.of() == view.side()) continue;
    for (const pb::Sighting::Seen& seen : sighting.units()) {
      const UnitId unit{seen.unit()};
      const pb::Section& section = layout.section(SectionId{sighting.section()});
      candidates.push_back({Candidate::Kind::kSection, section.id(), tag_of(section),
                            layout.name(unit) + " in " + section.name(), tag_of(layout, unit)});
    }
  }
  return candidates;
}

}  // namespace

OrderReader::OrderReader(Words typed, const View& seen, PartId chosen, AdviceSource& advice,
                         Subject subject)
    : words(std::move(typed)), view(seen), chosen_(chosen), advice_(advice), subject_(subject) {}

const pb::Part& OrderReader::subject() {
  const pb::Part* chosen = view.find<pb::Part>(chosen_);
  if (chosen != nullptr && subject_ == Subject::kLeftOut) return *chosen;
  const Candidates ours = parts_of(view, view.side(), chosen_);
  if (chosen == nullptr) return view.part(PartId{expect_name(words, ours, "your troops").id});
  const std::optional<Candidate> named = accept_name(words, ours);
  return named ? view.part(PartId{named->id}) : *chosen;
}

SectionId OrderReader::section() {
  return SectionId{expect_name(words, sections_of(view.layout()), "a section").id};
}

pb::Target OrderReader::target() {
  const Candidates candidates = enemies_in_the_open(view) + sections_of(view.layout());
  std::optional<Candidate> candidate = accept_name(words, candidates);
  if (!candidate) candidate = accept_name(words, sighted_garrisons(view));
  if (!candidate) candidate = expect_name(words, candidates, "enemy troops or a section");
  pb::Target target;
  if (candidate->kind == Candidate::Kind::kPart) {
    target.set_part(candidate->id);
  } else {
    target.set_section(candidate->id);
  }
  return target;
}

pb::Face OrderReader::face_of(const Rect& shape) {
  words.accept({"the", "its"});
  const auto* face = std::ranges::find(kFaces, words.peek(), [](pb::Face candidate) {
    return enum_words(pb::Face_Name(candidate));
  });
  if (face != kFaces.end()) {
    words.skip();
  } else if (const std::optional<int> bearing = words.accept_compass_point()) {
    face = std::ranges::min_element(kFaces, {}, [&](pb::Face candidate) {
      return angle_between(shape.outward(candidate), *bearing);
    });
  } else {
    words.complain("a face, such as south or rear");
  }
  words.accept({"face"});
  return *face;
}

std::optional<pb::Option> OrderReader::suggestion(
    std::uint32_t part, const std::function<bool(const pb::Option&)>& test) {
  const pb::Options options = advice_.options(PartId{part}, 0);
  const auto found = std::ranges::find_if(options.options(), test);
  if (found == options.options().end()) return std::nullopt;
  return *found;
}

Candidates enemies_in_the_open(const View& view) {
  Candidates enemies = parts_of(view, enemy_of(view.side()));
  std::erase_if(enemies, [&](const Candidate& candidate) {
    return view.part(PartId{candidate.id}).section() != 0;
  });
  return enemies;
}

}  // namespace garrison::cli
