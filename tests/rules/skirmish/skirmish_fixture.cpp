#include "tests/rules/skirmish/skirmish_fixture.h"

#include <fmt/core.h>

#include "rules/skirmish/buildings/structures.h"
#include "rules/table/sight/sightings.h"

namespace garrison::skirmish {
namespace {

std::string square_text(std::string_view field, Square square) {
  return fmt::format("{} {{ column: {} row: {} }}", field, square.column, square.row);
}

}  // namespace

SkirmishFixture::SkirmishFixture(Scene scene)
    : Fixture(scene.red("Red Picket", At{47, 47}).blue("Blue Picket", At{1, 1, 180}).start()) {}

std::uint32_t SkirmishFixture::id(std::string_view troops) const {
  const std::size_t at = troops.find('@');
  if (at == std::string_view::npos) return part(troops).id();
  return raw(inside_id(unit(troops.substr(0, at)), section(troops.substr(at + 1))));
}

std::uint32_t SkirmishFixture::opening(std::string_view name) const {
  const std::size_t at = name.find('@');
  for (const pb::Opening& each : game().layout().scenario().openings()) {
    const bool is_there =
        at == std::string_view::npos || each.section() == raw(section(name.substr(at + 1)));
    if (is_there && each.name() == name.substr(0, at)) return each.id();
  }
  if (name.empty()) return 0;
  throw std::invalid_argument(fmt::format("no opening is called {}", name));
}

pb::Aim SkirmishFixture::troops(std::string_view name) const {
  pb::Aim aim;
  aim.set_part(id(name));
  return aim;
}

pb::Aim SkirmishFixture::seen_at(std::string_view opening_name) const {
  pb::Aim aim;
  aim.set_shooters(0);
  for (const pb::Shooters& seen : state().all<pb::Shooters>()) {
    if (seen.opening() == opening(opening_name)) aim.set_shooters(seen.id());
  }
  return aim;
}

pb::Aim SkirmishFixture::walls(std::string_view section_name) const {
  return aim_at_walls(section(section_name));
}

pb::Aim SkirmishFixture::barrier(std::string_view opening_name) const {
  return aim_at_barrier(OpeningId{opening(opening_name)});
}

std::string SkirmishFixture::shares_text(const std::vector<ModelsAt>& by) const {
  std::string text;
  for (const ModelsAt& each : by) {
    text +=
        fmt::format("openings {{ opening: {} models: {} }} ", opening(each.opening), each.models);
  }
  return text;
}

pb::Order SkirmishFixture::charge_order(std::string_view who, std::string_view what,
                                        const std::vector<ModelsAt>& by) const {
  pb::Order order = order_from(fmt::format("charge {{ part: {} {} }}", id(who), shares_text(by)));
  *order.mutable_charge()->mutable_target() = target(what);
  return order;
}

pb::Order SkirmishFixture::shoot_order(std::string_view who,
                                       const std::vector<ShotFrom>& shots) const {
  pb::Order order;
  order.mutable_shoot()->set_part(id(who));
  for (const ShotFrom& each : shots) {
    pb::Shot& shot = *order.mutable_shoot()->add_shots();
    shot.set_opening(opening(each.opening));
    shot.set_models(each.models);
    *shot.mutable_aim() = each.aim;
  }
  return order;
}

std::string SkirmishFixture::charge(std::string_view who, std::string_view what,
                                    const std::vector<ModelsAt>& by, const Rolls& rolls) {
  return give(charge_order(who, what, by), rolls);
}

std::string SkirmishFixture::sally(std::string_view who, const ModelsAt& by,
                                   std::string_view what) {
  pb::Order order = charge_order(who, what);
  order.mutable_charge()->mutable_sally()->set_opening(opening(by.opening));
  order.mutable_charge()->mutable_sally()->set_models(by.models);
  return give(order);
}

std::string SkirmishFixture::batter(std::string_view who, const pb::Aim& aim) {
  pb::Order order;
  order.mutable_batter()->set_part(id(who));
  *order.mutable_batter()->mutable_aim() = aim;
  return give(order);
}

pb::Order SkirmishFixture::react_order(pb::React::Kind kind,
                                       const std::vector<ModelsAt>& guards) const {
  pb::Order order;
  order.mutable_react()->set_kind(kind);
  const SectionId charged{state().get<pb::SkirmishTurn>().charge().target().section()};
  for (const ModelsAt& each : guards) {
    pb::Guard& guard = *order.mutable_react()->add_guards();
    guard.set_opening(opening(each.opening));
    guard.set_unit(
        state().part(view().parts_in(charged, state().status().awaited(0)).at(0)).unit());
    guard.set_models(each.models);
  }
  return order;
}

std::string SkirmishFixture::react(pb::React::Kind kind, const std::vector<ModelsAt>& guards,
                                   const Rolls& rolls) {
  return give(react_order(kind, guards), rolls);
}

std::string SkirmishFixture::go(std::string_view kind, std::string_view who,
                                const std::vector<ModelsAt>& by) {
  return give(order_from(fmt::format("{} {{ part: {} {} }}", kind, id(who), shares_text(by))));
}

std::string SkirmishFixture::shoot(std::string_view who, const std::vector<ShotFrom>& shots,
                                   const Rolls& rolls) {
  return give(shoot_order(who, shots), rolls);
}

std::uint32_t SkirmishFixture::any_id(std::string_view name) const {
  const pb::Scenario& scenario = game().layout().scenario();
  if (std::ranges::count(scenario.openings(), name.substr(0, name.find('@')), &pb::Opening::name) >
      0)
    return opening(name);
  if (std::ranges::count(scenario.sections(), name, &pb::Section::name) > 0)
    return raw(section(name));
  return id(name);
}

std::string SkirmishFixture::order(std::string text, const Rolls& rolls) {
  for (std::size_t start = text.find('#'); start != std::string::npos; start = text.find('#')) {
    const std::size_t length = text.find('#', start + 1) - start;
    text.replace(start, length + 1, std::to_string(any_id(text.substr(start + 1, length - 1))));
  }
  return give(order_from(text), rolls);
}

std::string SkirmishFixture::place(std::string_view who, const std::vector<Square>& squares) {
  std::string spots;
  for (const Square square : squares) {
    spots += fmt::format("spots {{ unit: {} {} }} ", raw(unit(who)), square_text("square", square));
  }
  return order(fmt::format("place_models {{ section: {} {} }}", assault()->section(), spots));
}

std::string SkirmishFixture::come_in(std::string_view who, std::string_view by,
                                     const std::vector<Square>& squares) {
  std::string steps;
  for (const Square square : squares) {
    steps += fmt::format("steps {{ arrival {{ part: {} opening: {} }} {} }} ", id(who), opening(by),
                         square_text("to", square));
  }
  return order(fmt::format("advance {{ section: {} {} }}", assault()->section(), steps));
}

std::string SkirmishFixture::walk(Square from, Square to) {
  return order(fmt::format("advance {{ section: {} steps {{ {} {} }} }}", assault()->section(),
                           square_text("from", from), square_text("to", to)));
}

pb::Options SkirmishFixture::options_for(std::string_view who) const {
  Random random(1);
  return game().options(view(state().status().awaited(0)), PartId{who.empty() ? 0 : id(who)},
                        random);
}

void SkirmishFixture::accept(const Rolls& rolls) {
  EXPECT_THAT(give(options_for({}).options(0).order(), rolls), Accepted());
}

void SkirmishFixture::until(Side side, pb::Phase wanted) {
  constexpr int kPhasesInTwoTurns = 6;
  for (int ended = 0; state().status().side() != side || phase() != wanted; ++ended) {
    if (ended == kPhasesInTwoTurns) throw std::logic_error("that phase never comes");
    end_phase();
  }
}

void SkirmishFixture::fight(const Rolls& rolls) {
  const Side side = state().status().side();
  for (SeededDice dice(0);; end_phase()) {
    const pb::Status next =
        game().play(state(), side, order_from("end_phase {}"), dice).value().state.status();
    if (next.side() != side ||
        (next.phase() != pb::PHASE_MOVEMENT && next.phase() != pb::PHASE_SHOOTING))
      break;
  }
  end_phase(rolls);
}

int SkirmishFixture::inside(std::string_view unit_name, std::string_view section_name) const {
  return models_of(
      state().get_or_blank<pb::Part>(inside_id(unit(unit_name), section(section_name))));
}

int SkirmishFixture::outside(std::string_view unit_name) const {
  int models = 0;
  for (const pb::Part& each : state().parts())
    models += unit_of(each) == unit(unit_name) && in_open(each) ? models_of(each) : 0;
  return models;
}

int SkirmishFixture::lost(std::string_view unit_name) const {
  return static_cast<int>(state().losses(unit(unit_name)).lost());
}

const pb::Assault* SkirmishFixture::assault() const {
  const auto all = state().all<pb::Assault>();
  return all.empty() ? nullptr : &*all.begin();
}

std::string SkirmishFixture::sighting(std::string_view section_name, Side of) const {
  const View enemy = view(enemy_of(of));
  const pb::Sighting* seen = sighting_of(enemy, section(section_name), of);
  if (seen == nullptr) return "unknown";
  std::string text = seen->held() ? "held" : "empty";
  for (const pb::Sighting::Seen& each : seen->units()) {
    text += fmt::format(": {} {}", game().layout().name(UnitId{each.unit()}), each.at_least());
  }
  return text;
}

std::vector<pb::Event> SkirmishFixture::events_of(pb::Event::KindCase kind) const {
  std::vector<pb::Event> found = events();
  std::erase_if(found, [kind](const pb::Event& event) { return event.kind_case() != kind; });
  return found;
}

std::vector<std::string> SkirmishFixture::suggestions(std::string_view who) const {
  const pb::Options offered = options_for(who);
  std::vector<std::string> labels;
  for (const pb::Option& option : offered.options()) labels.push_back(option.label());
  return labels;
}

Scene cottage(std::string_view more) {
  return open_field().section("Cottage", {24, 24},
                              fmt::format("size = [4, 4], capacity = 10, {}{} openings = ["
                                          "{{ kind = 'door', name = 'door', wall = 'south' }},"
                                          "{{ kind = 'window', name = 'window', wall = 'east' }}]",
                                          more, more.empty() ? "" : ","));
}

Scene long_house() {
  const std::string common = "building = 'House', size = [4, 4], capacity = 10, openings = ";
  return open_field()
      .section("West", {20, 24},
               common +
                   "[{ kind = 'door', name = 'west door', wall = 'south' },"
                   " { kind = 'doorway', name = 'first arch', to = 'Middle' }]")
      .section("Middle", {24, 24},
               common + "[{ kind = 'doorway', name = 'second arch', to = 'East' }]")
      .section("East", {28, 24},
               common + "[{ kind = 'door', name = 'east door', wall = 'south' }]");
}

Scene open_field() {
  return Scene("skirmish");
}

Rolls times(int count, int face) {
  Rolls rolls(count, face);
  return rolls;
}

Rolls operator+(Rolls first, const Rolls& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

double chance_of(const pb::Odds& odds, std::string_view outcome) {
  for (const pb::Odds::Chance& chance : odds.chances()) {
    if (chance.outcome() == outcome) return chance.probability();
  }
  return 0;
}

}  // namespace garrison::skirmish
