#include "tests/server/steps/event_ledger.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace garrison::server {
namespace {

using PiecesByKey = std::map<std::uint32_t, pb::Piece>;
// Such as "turn" and 3, or "unit 2 lost" and 5.
using Facts = std::map<std::string, std::int64_t>;

std::string of_unit(std::uint32_t unit, std::string_view what) {
  return fmt::format("unit {} {}", unit, what);
}
std::string of_part(std::uint32_t part, std::string_view what) {
  return fmt::format("part {} {}", part, what);
}
std::string of_section(std::uint32_t section, Side side, std::string_view what) {
  return fmt::format("section {} side {} {}", section, static_cast<int>(side), what);
}
std::string naming(std::uint32_t unit) {
  return fmt::format("names unit {}", unit);
}

void note_part(const pb::Part& part, Facts& facts) {
  facts[of_unit(part.unit(), "models")] += part.models();
  facts[of_part(part.id(), "section")] = part.section();
  facts[of_part(part.id(), "x")] = part.footprint().centre().x();
  facts[of_part(part.id(), "y")] = part.footprint().centre().y();
  facts[of_part(part.id(), "morale")] = part.brigade().morale();
  facts[of_part(part.id(), "occupation")] = part.brigade().occupation();
  facts[of_part(part.id(), "fleeing")] = part.skirmish().fleeing() ? 1 : 0;
}

Facts facts_on(const PiecesByKey& table) {
  Facts facts;
  for (const auto& [key, piece] : table) {
    if (piece.has_part()) note_part(piece.part(), facts);
    if (piece.has_status()) {
      facts["turn"] = piece.status().turn();
      facts["side"] = piece.status().side();
      facts["phase"] = piece.status().phase();
      facts["result"] = piece.status().has_outcome() ? 1 : 0;
    } else if (piece.has_losses()) {
      facts[of_unit(piece.losses().unit(), "lost")] = piece.losses().lost();
      facts[of_unit(piece.losses().unit(), "exited")] = piece.losses().exited();
      facts[of_unit(piece.losses().unit(), "casualties")] = piece.losses().casualties();
    } else if (piece.has_damage()) {
      facts[of_section(piece.damage().section(), kPublic, "fallen")] =
          piece.damage().fallen() ? 1 : 0;
    } else if (piece.has_sighting()) {
      const pb::Sighting& seen = piece.sighting();
      facts[of_section(seen.section(), seen.of(), seen.held() ? "held" : "empty")] = 1;
      for (const auto& one : seen.units())
        facts[of_section(seen.section(), seen.of(), naming(one.unit()))] = 1;
    }
  }
  return facts;
}

// What a view must show, going by the events alone.
class Ledger {
 public:
  Ledger(const pb::View& first, const PiecesByKey& before) : first_(first) {
    // These change only as events say, so they are carried from step to step.
    for (const auto& [name, value] : facts_on(before)) {
      const bool counted = name.starts_with("unit") && !name.ends_with("models");
      if (counted || name == "turn" || name == "side" || name == "result") carried_[name] = value;
    }
    for (const auto& [key, piece] : before) {
      for (const pb::Reinforcement& each : piece.timetable().reinforcements())
        to_come_.insert(each.to_come().begin(), each.to_come().end());
      if (piece.part().has_brigade() && piece.part().section() == 0)
        place(piece.part().id(), piece.part().footprint().centre(), carried_);
    }
  }

  Facts after(const pb::Event& event, bool is_last) {
    Facts stated;
    count(event);
    state_troops(event, stated);
    state_sightings(event, stated);
    if (event.has_phase_began() && !is_last) stated["phase"] = event.phase_began().phase();
    for (const pb::Unit& unit : first_.scenario().units()) {
      std::int64_t left = to_come_.contains(unit.id()) ? 0 : unit.models();
      for (const char* gone : {"lost", "exited"}) left -= carried_[of_unit(unit.id(), gone)];
      carried_[of_unit(unit.id(), "casualties")];
      if (carried_["turn"] > 0 && may_know(first_.role(), unit.side()))
        stated[of_unit(unit.id(), "models")] = left;
    }
    stated.insert(carried_.begin(), carried_.end());
    return stated;
  }

 private:
  static std::uint32_t brigade_of(std::uint32_t unit) { return unit * 1000; }
  [[nodiscard]] bool has_brigades() const { return first_.scenario().rules() == "brigade"; }

  static void place(std::uint32_t part, const pb::Point& at, Facts& facts) {
    facts[of_part(part, "x")] = at.x();
    facts[of_part(part, "y")] = at.y();
  }

  void count(const pb::Event& event) {
    if (event.has_phase_began()) {
      carried_["turn"] = event.phase_began().turn();
      carried_["side"] = event.side();
    } else if (event.has_suffered()) {
      carried_[of_unit(event.suffered().unit(), "lost")] += event.suffered().lost();
      carried_[of_unit(event.suffered().unit(), "casualties")] += event.suffered().casualties();
    } else if (event.has_exited()) {
      carried_[of_unit(event.exited().unit(), "exited")] += event.exited().models();
    } else if (event.has_arrived()) {
      to_come_.erase(event.arrived().unit());
      if (has_brigades()) place(brigade_of(event.arrived().unit()), event.at(), carried_);
    } else if (event.has_collapsed()) {
      carried_[of_section(event.collapsed().section(), kPublic, "fallen")] = 1;
    } else if (event.has_ended()) {
      carried_["result"] = 1;
    }
  }

  void state_troops(const pb::Event& event, Facts& stated) {
    if (event.has_moved()) {
      place(event.moved().part(), event.at(), has_brigades() ? carried_ : stated);
      if (!has_brigades() && event.moved().manner() == pb::Moved::MANNER_RUN)
        stated[of_part(event.moved().part(), "fleeing")] = 1;
    }
    if (!has_brigades()) return;
    if (event.has_entered()) {
      place(brigade_of(event.entered().unit()), {}, carried_);
      stated[of_part(brigade_of(event.entered().unit()), "section")] = event.entered().sections(0);
    } else if (event.suffered().lost() > 0 || event.has_exited()) {
      place(brigade_of(std::max(event.suffered().unit(), event.exited().unit())), {}, carried_);
    } else if (event.has_tested()) {
      stated[of_part(brigade_of(event.tested().unit()), "morale")] = event.tested().morale();
    } else if (event.has_morale_changed()) {
      stated[of_part(brigade_of(event.morale_changed().unit()), "morale")] =
          event.morale_changed().morale();
    } else if (event.has_occupied()) {
      stated[of_part(brigade_of(event.occupied().unit()), "occupation")] =
          event.occupied().occupation();
    }
  }

  static void state_sightings(const pb::Event& event, Facts& stated) {
    const Side enemy = event.side() == kRed ? kBlue : kRed;
    if (event.has_found_empty() && event.secret_of() == kPublic) {
      stated[of_section(event.found_empty().section(), enemy, "empty")] = 1;
    } else if (event.has_halted()) {
      stated[of_section(event.halted().section(), enemy, "held")] = 1;
    } else if (event.has_entered()) {
      stated[of_section(event.entered().sections(0), event.side(),
                        naming(event.entered().unit()))] = 1;
    } else if (event.fought().section() != 0) {
      stated[of_section(event.fought().section(), enemy, naming(event.fought().defender()))] = 1;
    } else if (event.assault_turned().kind() == pb::AssaultTurned::KIND_TAKEN) {
      stated[of_section(event.assault_turned().section(), enemy, "empty")] = 1;
    }
  }

  const pb::View& first_;
  Facts carried_;
  std::set<std::uint32_t> to_come_;
};

template <typename Change>
void apply_to(PiecesByKey& table, const Change& change) {
  for (const std::uint32_t key : change.removed()) table.erase(key);
  for (const pb::Piece& piece : change.changed()) table[piece.key()] = piece;
}

// What is on show, though it could only be known from the end's lifting of secrets.
void find_secrets(const PiecesByKey& table, Role role, std::vector<std::string>& faults) {
  for (const auto& [key, piece] : table) {
    const bool is_hidden = piece.part().has_skirmish() && piece.part().section() != 0;
    if (!may_know(role, is_hidden ? piece.part().side() : piece.secret_of()))
      faults.push_back("a secret is shown: " + piece.ShortDebugString());
  }
}

// Events that move nobody and show no garrison, so that any such change at one is early or late.
bool leaves_the_map_alone(const pb::Event& event, const Facts& before) {
  return event.has_struck() || event.has_round_decided() || event.has_nerve_tested() ||
         event.has_pursued() || event.has_battered() || event.has_occupied() ||
         (event.has_phase_began() && before.at("turn") > 0);
}

Facts map_in(Facts facts) {
  std::erase_if(facts, [](const auto& fact) {
    const std::string& name = fact.first;
    return fact.second == 0 ||
           (!name.starts_with("section") && !name.ends_with(" x") && !name.ends_with(" y"));
  });
  return facts;
}

void check_update(const pb::View& first, const pb::Update& update, PiecesByKey shown,
                  const PiecesByKey& result, StepsChecked& checked) {
  if (update.steps_size() != update.events_size() - 1) {
    checked.faults.push_back(
        fmt::format("update {} has {} steps", update.seq(), update.steps_size()));
    return;
  }
  Ledger ledger(first, shown);
  for (int index = 0; index < update.events_size(); ++index) {
    const bool is_last = index == update.steps_size();
    if (!is_last) {
      const Facts before = facts_on(shown);
      apply_to(shown, update.steps(index));
      for (const std::uint32_t key : update.steps(index).settled()) shown[key] = result.at(key);
      if (leaves_the_map_alone(update.events(index), before)) {
        std::vector<std::pair<std::string, std::int64_t>> changes;
        std::ranges::set_symmetric_difference(map_in(before), map_in(facts_on(shown)),
                                              std::back_inserter(changes));
        for (const auto& [name, value] : changes) {
          checked.faults.push_back(fmt::format("update {}: \"{}\" changes {} to or from {}",
                                               update.seq(), update.events(index).text(), name,
                                               value));
        }
      }
      find_secrets(shown, first.role(), checked.faults);
      ++checked.steps;
    }
    Facts facts = facts_on(is_last ? result : shown);
    for (const auto& [name, value] : ledger.after(update.events(index), is_last)) {
      if (facts[name] == value) continue;
      checked.faults.push_back(fmt::format("update {}, after \"{}\": {} is {}, not {}",
                                           update.seq(), update.events(index).text(), name,
                                           facts[name], value));
    }
  }
}

}  // namespace

StepsChecked check_against_events(const std::vector<pb::Update>& updates) {
  StepsChecked checked;
  PiecesByKey table;
  for (const pb::Update& update : updates) {
    if (update.has_view()) table.clear();
    for (const pb::Piece& piece : update.view().pieces()) table[piece.key()] = piece;
    const PiecesByKey before = table;
    apply_to(table, update);
    // A ruling that edits the table says what it did in its notice, and not in events.
    const bool is_edit = std::ranges::any_of(update.notices(), [](const pb::Notice& notice) {
      return notice.act().has_ruling() && !notice.act().ruling().has_end_phase_for();
    });
    if (!update.events().empty() && !is_edit)
      check_update(updates.front().view(), update, before, table, checked);
  }
  return checked;
}

}  // namespace garrison::server
