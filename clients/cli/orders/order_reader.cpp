#include "clients/cli/orders/order_reader.h"

#include <algorithm>

#include "clients/cli/display/labels.h"

namespace garrison::cli {
namespace {

Things enemies_in_the_open(const View& view) {
  Things enemies = parts_of(view, enemy_of(view.side()));
  std::erase_if(enemies,
                [&](const Thing& thing) { return view.part(PartId{thing.id}).section() != 0; });
  return enemies;
}

// Each sighted unit as another name for the section where it was seen.
Things sighted_garrisons(const View& view) {
  const Table& table = view.table();
  Things things;
  for (const pb::Sighting& sighting : view.all<pb::Sighting>()) {
    if (sighting.of() == view.side()) continue;
    for (const pb::Sighting::Seen& seen : sighting.units()) {
      const UnitId unit{seen.unit()};
      const pb::Section& section = table.section(SectionId{sighting.section()});
      things.push_back({Thing::Kind::kSection, section.id(), tag_of(section),
                        table.name(unit) + " in " + section.name(), tag_of(table, unit)});
    }
  }
  return things;
}

}  // namespace

OrderReader::OrderReader(Words typed, const View& seen, PartId chosen, Adviser& adviser,
                         Subject subject)
    : words(std::move(typed)), view(seen), chosen_(chosen), adviser_(adviser), subject_(subject) {}

const pb::Part& OrderReader::subject() {
  const pb::Part* chosen = view.find<pb::Part>(chosen_);
  if (chosen != nullptr && subject_ == Subject::kLeftOut) return *chosen;
  const Things ours = parts_of(view, view.side(), chosen_);
  if (chosen == nullptr) return view.part(PartId{expect_thing(words, ours, "your troops").id});
  const std::optional<Thing> named = accept_thing(words, ours);
  return named ? view.part(PartId{named->id}) : *chosen;
}

SectionId OrderReader::section() {
  return SectionId{expect_thing(words, sections_of(view.table()), "a section").id};
}

SectionId OrderReader::assaulted_section() {
  // Only a colon or the end of the line tells a section's name from the list that may follow it.
  Words rest = words;
  if (accept_thing(rest, sections_of(view.table())) && (rest.done() || rest.peek() == ":")) {
    return section();
  }
  for (const pb::SkirmishTurn* turn : pieces_of(view, &pb::Piece::skirmish_turn)) {
    if (turn->section() != 0) return SectionId{turn->section()};
  }
  Things assaulted = sections_of(view.table());
  std::erase_if(assaulted, [this](const Thing& thing) {
    return assault_on(view, SectionId{thing.id}) == nullptr;
  });
  if (assaulted.size() == 1) return SectionId{assaulted.front().id};
  return SectionId{expect_thing(words, assaulted, "a section under assault").id};
}

pb::Target OrderReader::target() {
  const Things things = enemies_in_the_open(view) + sections_of(view.table());
  std::optional<Thing> thing = accept_thing(words, things);
  if (!thing) thing = accept_thing(words, sighted_garrisons(view));
  if (!thing) thing = expect_thing(words, things, "enemy troops or a section");
  pb::Target target;
  if (thing->kind == Thing::Kind::kPart) {
    target.set_part(thing->id);
  } else {
    target.set_section(thing->id);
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

pb::Aim OrderReader::aim() {
  const Table& table = view.table();
  const Things plain = enemies_in_the_open(view) + sections_of(table);
  const Things all = plain + shooters_of(view, enemy_of(view.side())) + barriers_of(table);
  // "mil" is the Mill, though it also fits "gate of Mill"; more words can only mean the gate.
  Words rest = words;
  const bool is_plain = accept_thing(rest, plain) && (rest.done() || rest.peek() == ",");
  const Thing thing = expect_thing(words, is_plain ? plain : all, "something to aim at");
  pb::Aim aim;
  if (thing.kind == Thing::Kind::kPart) aim.set_part(thing.id);
  if (thing.kind == Thing::Kind::kSection) aim.set_walls(thing.id);
  if (thing.kind == Thing::Kind::kShooters) aim.set_shooters(thing.id);
  if (thing.kind == Thing::Kind::kOpening) aim.set_barrier(thing.id);
  return aim;
}

std::uint32_t OrderReader::opening(SectionId of) {
  return expect_thing(words, openings_of(view.table(), of), "an opening").id;
}

Shares OrderReader::shares(const pb::Part& part, SectionId of) {
  Shares shares;
  std::uint32_t left = part.models();
  while (words.more() && words.peek() != "out") {
    pb::Share& share = *shares.Add();
    share.set_models(words.accept_number().value_or(left));
    left -= std::min(left, share.models());
    words.accept({"by", "at", "through"});
    share.set_opening(opening(of));
  }
  return shares;
}

pb::Square OrderReader::square() {
  if (std::optional<pb::Square> found = accept_square()) return *std::move(found);
  words.complain("a square, such as c2");
}

std::optional<pb::Square> OrderReader::accept_square() {
  const std::string word = words.peek();
  const std::size_t letters = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (letters != 1 && letters != 2) return std::nullopt;
  const std::optional<std::uint32_t> row = Words(word.substr(letters)).accept_number();
  if (!row || *row == 0) return std::nullopt;
  words.skip();
  pb::Square square;
  square.set_column((letters == 2 ? (word[0] - 'a' + 1) * 26 : 0) + word[letters - 1] - 'a');
  square.set_row(static_cast<int>(*row) - 1);
  return square;
}

std::optional<pb::Option> OrderReader::suggestion(
    std::uint32_t part, const std::function<bool(const pb::Option&)>& test) {
  const pb::Options options = adviser_.options(PartId{part}, 0);
  const auto found = std::ranges::find_if(options.options(), test);
  if (found == options.options().end()) return std::nullopt;
  return *found;
}

Rect ground_under(const View& view, const pb::Target& target) {
  if (target.has_section()) return view.table().rect(SectionId{target.section()});
  return ground_under(view.table(), view.part(PartId{target.part()}));
}

}  // namespace garrison::cli
