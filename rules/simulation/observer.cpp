#include "rules/simulation/observer.h"

#include <algorithm>

#include "rules/simulation/simulation.h"

namespace garrison {
namespace {

constexpr Length kTollSquare = inches(2);

}  // namespace

Observer::Observer(const Table& table)
    : table_(table), last_holders_(table.scenario().sections_size(), kPublic) {
  balance_.set_games(1);
  balance_.set_toll_square(kTollSquare.hundredths);
  for (const pb::Section& section : table.scenario().sections())
    balance_.add_sections()->set_section(section.id());
}

std::vector<Side> Observer::holders(const State& state) const {
  std::vector<BySide<bool>> present(last_holders_.size());
  for (const pb::Part& part : state.parts()) {
    if (is_inside(part)) present[part.section() - 1][part.side()] = true;
  }
  std::vector<Side> sides;
  sides.reserve(present.size());
  for (const auto& [red, blue] : present) {
    sides.push_back(red == blue ? pb::SIDE_UNSPECIFIED : (red ? kRed : kBlue));
  }
  return sides;
}

void Observer::watch(const Step& step) {
  for (const pb::Event& event : step.events) {
    count_toll(event);
    count_skirmish_assault(event);
  }
  count_brigade_assaults(step);

  const std::vector<Side> now = holders(step.state);
  for (std::size_t index = 0; index < now.size(); ++index) {
    if (now[index] == pb::SIDE_UNSPECIFIED) continue;
    if (std::exchange(last_holders_[index], now[index]) == enemy_of(now[index])) {
      auto& section = *balance_.mutable_sections(static_cast<int>(index));
      section.set_changed_hands(section.changed_hands() + 1);
    }
  }
}

void Observer::count_toll(const pb::Event& event) {
  if (!event.has_suffered() || !event.has_at()) return;
  const auto middle_of_square = [](int at) {
    return at / kTollSquare.hundredths * kTollSquare.hundredths + kTollSquare.hundredths / 2;
  };
  pb::Balance more;
  pb::Balance::Toll& toll = *more.add_tolls();
  *toll.mutable_centre() =
      to_message(Point{middle_of_square(event.at().x()), middle_of_square(event.at().y())});
  const std::uint32_t amount = event.suffered().lost() + event.suffered().casualties();
  if (table_.unit(UnitId{event.suffered().unit()}).side() == kRed) {
    toll.set_red(amount);
  } else {
    toll.set_blue(amount);
  }
  add_to(balance_, more);
}

void Observer::count_assault(const std::string& kind, bool succeeded) {
  pb::Balance more;
  pb::Balance::Assaults& assaults = *more.add_assaults();
  assaults.set_kind(kind);
  assaults.set_made(1);
  assaults.set_succeeded(succeeded ? 1 : 0);
  add_to(balance_, more);
}

// A garrison may go by the roll, by its casualties or in the chain of routs that follows, all
// within one step; so success is that it is no longer there.
void Observer::count_brigade_assaults(const Step& step) {
  std::uint32_t counted = 0;
  for (const pb::Event& event : step.events) {
    const pb::Fought& round = event.fought();
    if (round.section() == 0 || std::exchange(counted, round.section()) == round.section())
      continue;
    const auto* garrison = step.state.find<pb::Part>(part_id(UnitId{round.defender()}));
    count_assault(std::string(round.attackers() > 1 ? "two faces" : "one face") +
                      (round.established() ? ", established" : ", not established"),
                  garrison == nullptr || garrison->section() != round.section());
  }
}

void Observer::count_skirmish_assault(const pb::Event& event) {
  if (event.has_manned()) {
    const auto& fronts = event.manned().fronts();
    // The first charge decides it, and one open way in makes the other guards of no account.
    guarded_.try_emplace(event.manned().section(),
                         std::none_of(fronts.begin(), fronts.end(), [](const pb::Front& front) {
                           return front.guards().empty();
                         }));
  }
  const pb::AssaultTurned& turned = event.assault_turned();
  if (turned.kind() == pb::AssaultTurned::KIND_TAKEN ||
      turned.kind() == pb::AssaultTurned::KIND_ENDED) {
    count_assault(guarded_[turned.section()] ? "guarded" : "unguarded",
                  turned.kind() == pb::AssaultTurned::KIND_TAKEN);
    guarded_.erase(turned.section());
  }
  if (event.has_collapsed()) guarded_.erase(event.collapsed().section());
}

pb::Balance Observer::finish(const State& end) {
  // An assault still going on when time runs out has failed.
  for (const auto& [section, guarded] : guarded_)
    count_assault(guarded ? "guarded" : "unguarded", false);

  const Side winner = end.status().outcome().winner();
  balance_.set_red(winner == kRed ? 1 : 0);
  balance_.set_blue(winner == kBlue ? 1 : 0);
  balance_.set_draws(winner == pb::SIDE_UNSPECIFIED ? 1 : 0);
  for (const pb::Unit& unit : table_.scenario().units()) {
    pb::Balance::UnitLosses& row = *balance_.add_units();
    row.set_unit(unit.id());
    row.set_lost(end.losses(id_of(unit)).lost());
    row.set_casualties(end.losses(id_of(unit)).casualties());
  }
  const std::vector<Side> at_end = holders(end);
  for (pb::Balance::SectionHolding& row : *balance_.mutable_sections()) {
    row.set_red_at_end(at_end[row.section() - 1] == kRed ? 1 : 0);
    row.set_blue_at_end(at_end[row.section() - 1] == kBlue ? 1 : 0);
  }
  return std::move(balance_);
}

}  // namespace garrison
