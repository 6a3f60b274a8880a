#pragma once

#include <fmt/core.h>

#include <string_view>
#include <utility>

#include "rules/skirmish/cup.h"
#include "rules/skirmish/field.h"
#include "rules/table/movement.h"
#include "rules/table/play.h"

namespace garrison::skirmish {

inline bool is_question(pb::Phase phase) {
  return phase == pb::PHASE_REACTION || phase == pb::PHASE_PLACING || phase == pb::PHASE_STORMING ||
         phase == pb::PHASE_FOLLOW_UP;
}

// The true field while an order is resolved, with the changes that many rules make to it.
class Battle : public Field {
 public:
  Battle(Play& resolving, const HouseRules& rules) : Field(resolving, rules), play(resolving) {}

  Play& play;

  pb::Part& edit(PartId id) { return play.edit<pb::Part>(id); }
  pb::SkirmishPart& state(PartId id) { return *edit(id).mutable_skirmish(); }
  pb::Assault& edit_assault(SectionId section) { return play.edit<pb::Assault>(section); }
  pb::SkirmishTurn& edit_turn() { return play.edit<pb::SkirmishTurn>(); }

  // An event is made first, so that its dice can be thrown into it, and told last.
  Cup cup(pb::Event& event) { return {play.dice(), event}; }
  template <typename... Args>
  void tell(pb::Event&& event, fmt::format_string<Args...> sentence, Args&&... args) {
    publish(std::move(event), fmt::format(sentence, std::forward<Args>(args)...));
  }
  // Stops play for one side's answer, or for its orders.
  void await(Side side, pb::Phase phase, std::string_view to_do);

  // Play has stopped for an answer.
  [[nodiscard]] bool is_asking() const { return is_question(board.status().phase()); }

  // Takes models off a part, which goes if they are all that it has (S2).
  pb::Part take(PartId id, int models);
  PartId put_in_open(pb::Part models, const Rect& footprint);
  // They join any of their unit who are there already (S2).
  PartId put_inside(pb::Part models, SectionId section);
  // Moves a part in the open, and tells of it.
  pb::Event& move(PartId id, const Rect& footprint, const Route& route, pb::Moved::Manner manner,
                  std::string_view rule, std::string sentence);
  void break_contacts(PartId id);

  // Models of a part are slain or lost. In the enemy's turn those in view go first (S13).
  void lose(PartId id, int models, std::string_view rule, ShootersId seen_at = {});
  void destroy(PartId id, std::string_view rule) { lose(id, models_of(part(id)), rule); }
  // S23.
  void lose_machine(PartId id);

 private:
  void publish(pb::Event&& event, std::string sentence);
};

pb::Event event_of(std::string_view rule, Side side, Point at, Side secret_of = kPublic);
// The middle of its footprint, or of its section.
inline Point place_of(const Field& field, const pb::Part& part) {
  return field.board.rect_of(part).centre;
}

}  // namespace garrison::skirmish
