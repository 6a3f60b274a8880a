#include "tests/rules/support/fixture.h"

#include <fmt/core.h>
#include <google/protobuf/text_format.h>

#include <cmath>
#include <stdexcept>

#include "rules/registry/rule_sets.h"
#include "rules/scenario/reader.h"
#include "rules/scenario/stock.h"
#include "rules/table/geometry/geometry_text.h"
#include "rules/table/rule_set/rule_set.h"

namespace garrison {
namespace {

class ScriptedDice final : public Dice {
 public:
  explicit ScriptedDice(Rolls rolls) : rolls_(std::move(rolls)) {}

  int roll(int /*sides*/, Side secret_of) override {
    if (streams_.size() == rolls_.size())
      throw std::logic_error("more dice were rolled than scripted");
    streams_.push_back(secret_of);
    return rolls_[streams_.size() - 1];
  }

  [[nodiscard]] const std::vector<Side>& streams() const { return streams_; }

 private:
  Rolls rolls_;
  std::vector<Side> streams_;
};

std::string inline_table(const std::string& keys, std::string_view more) {
  return fmt::format("{{ {}{}{} }},\n", keys, more.empty() ? "" : ", ", more);
}

}  // namespace

Point At::point() const {
  return {static_cast<int>(std::lround(x * 100)), static_cast<int>(std::lround(y * 100))};
}

std::shared_ptr<const Game> game_from(std::string_view file) {
  const auto scenario = read_scenario(file);
  if (!scenario) throw std::invalid_argument(to_text(scenario.error()));
  return load_game(*scenario).value();
}

std::shared_ptr<const Game> stock_game(std::string_view name) {
  return game_from(stock_scenario(name).value().file);
}

Fixture::Fixture(std::shared_ptr<const Game> game)
    : game_(std::move(game)), state_(game_->opening()) {}

UnitId Fixture::unit(std::string_view name) const {
  for (const pb::Unit& unit : game_->layout().scenario().units()) {
    if (unit.name() == name) return id_of(unit);
  }
  return UnitId::kNone;
}

SectionId Fixture::section(std::string_view name) const {
  for (const pb::Section& section : game_->layout().scenario().sections()) {
    if (section.name() == name) return id_of(section);
  }
  throw std::invalid_argument(fmt::format("no section is called {}", name));
}

bool Fixture::on_table(std::string_view unit_name) const {
  for (const pb::Part& part : state_.parts()) {
    if (unit_of(part) == unit(unit_name)) return true;
  }
  return false;
}

const pb::Part& Fixture::part(std::string_view unit_name) const {
  for (const pb::Part& part : state_.parts()) {
    if (unit_of(part) == unit(unit_name)) return part;
  }
  throw std::invalid_argument(fmt::format("{} is not on the table", unit_name));
}

Point Fixture::centre(std::string_view unit_name) const {
  return view().rect_of(part(unit_name)).centre;
}

pb::Target Fixture::target(std::string_view name) const {
  return unit(name) != UnitId::kNone ? target_of(id_of(part(name))) : target_of(section(name));
}

std::string Fixture::give(Side side, const pb::Order& order, const Rolls& rolls) {
  ScriptedDice dice(rolls);
  Result<Step> step = game_->play(state_, side, order, dice);
  if (!step) return step.error().text();
  state_ = std::move(step->state);
  events_ = std::move(step->events);
  streams_ = dice.streams();
  EXPECT_EQ(streams_.size(), rolls.size())
      << "dice were left over: " << testing::PrintToString(told());
  EXPECT_THAT(game_->broken_invariants(state_), testing::IsEmpty());
  return "";
}

std::string Fixture::give(const pb::Order& order, const Rolls& rolls) {
  return give(state_.status().awaited().empty() ? kRed : state_.status().awaited(0), order, rolls);
}

std::string Fixture::move(std::string_view unit_name, At to, const std::vector<At>& waypoints) {
  pb::Order order;
  pb::Move& move = *order.mutable_move();
  move.set_part(part(unit_name).id());
  *move.mutable_to() = to_message(to.point());
  move.set_facing(to.facing);
  for (const At& waypoint : waypoints) *move.add_waypoints() = to_message(waypoint.point());
  return give(part(unit_name).side(), order);
}

void Fixture::end_phase(const Rolls& rolls) {
  EXPECT_THAT(give(order_from("end_phase {}"), rolls), Accepted());
}

void Fixture::arrange(const std::function<void(Resolution&)>& change, const Rolls& rolls) {
  ScriptedDice dice(rolls);
  Resolution resolution(game_->layout(), state_, dice);
  change(resolution);
  Step step = std::move(resolution).finish();
  state_ = std::move(step.state);
  events_ = std::move(step.events);
}

pb::Options Fixture::options(std::string_view unit_name) const {
  Random random(1);
  return game_->options(view(part(unit_name).side()), id_of(part(unit_name)), random);
}

pb::Preview Fixture::preview(const pb::Order& order) const {
  return game_->preview(view(state_.status().awaited(0)), order);
}

std::vector<std::string> Fixture::told(Role role) const {
  std::vector<std::string> texts;
  for (const pb::Event& event : events_) {
    if (may_know(role, event.secret_of())) texts.push_back(event.text());
  }
  return texts;
}

Scene& Scene::section(std::string_view name, At at, std::string_view more) {
  sections_ += inline_table(
      fmt::format("name = '{}', at = [{}, {}], angle = {}", name, at.x, at.y, at.facing), more);
  return *this;
}

Scene& Scene::terrain(std::string_view kind, std::string_view shape) {
  terrain_ += inline_table(fmt::format("kind = '{}'", kind), shape);
  return *this;
}

Scene& Scene::red(std::string name, Whereabouts place, std::string more) {
  troops_.push_back({kRed, std::move(name), std::move(place), std::move(more)});
  return *this;
}

Scene& Scene::blue(std::string name, Whereabouts place, std::string more) {
  troops_.push_back({kBlue, std::move(name), std::move(place), std::move(more)});
  return *this;
}

Scene& Scene::army(Side side, std::string_view more) {
  armies_[side] += fmt::format("{}\n", more);
  return *this;
}

Scene& Scene::house_rules(std::string_view settings) {
  house_rules_ = settings;
  return *this;
}

Scene& Scene::turns(int turns) {
  turns_ = turns;
  return *this;
}

Scene& Scene::top_level(std::string_view keys) {
  top_level_ += fmt::format("{}\n", keys);
  return *this;
}

std::string Scene::file() const {
  BySide<std::string> units;
  for (const Troops& troops : troops_) {
    units[troops.side] += inline_table(fmt::format("name = '{}'", troops.name), troops.more);
  }
  return fmt::format(
      "title = 'Test'\nrules = '{}'\ntable = [48, 48]\nturns = {}\nfirst = 'blue'\n{}"
      "sections = [{}]\nterrain = [{}]\nhouse_rules = {{ {} }}\n"
      "[red]\nhome = 'north'\nzone = {{ from = [0, 40], to = [48, 48] }}\nunits = [{}]\n{}"
      "[blue]\nhome = 'south'\nzone = {{ from = [0, 0], to = [48, 8] }}\nunits = [{}]\n{}",
      rules_, turns_, top_level_, sections_, terrain_, house_rules_, units.red, armies_.red,
      units.blue, armies_.blue);
}

Fixture Scene::start(const Rolls& rolls) const {
  Fixture fixture(game_from(file()));
  const RuleSet& rules = fixture.game().rules();
  fixture.arrange(
      [&](Resolution& resolution) {
        BySide<std::vector<pb::Part>> placed;
        for (const Troops& troops : troops_) {
          if (std::holds_alternative<ToCome>(troops.place)) continue;
          pb::Placement placement;
          placement.set_unit(raw(fixture.unit(troops.name)));
          placement.set_models(resolution.layout().unit(UnitId{placement.unit()}).models());
          if (const auto* at = std::get_if<At>(&troops.place)) {
            *placement.mutable_at() = to_message(at->point());
            placement.set_facing(at->facing);
          } else {
            placement.set_section(raw(fixture.section(std::get<In>(troops.place).section)));
          }
          const pb::Part part =
              rules.muster(fixture.view(troops.side), placement, placed[troops.side]).value();
          placed[troops.side].push_back(part);
          resolution.edit<pb::Part>(id_of(part)) = part;
          if (is_inside(part)) resolution.set_secrecy<pb::Part>(id_of(part), troops.side);
        }
        rules.begin_battle(resolution);
      },
      rolls);
  EXPECT_THAT(fixture.game().broken_invariants(fixture.state()), testing::IsEmpty());
  return fixture;
}

pb::Order order_from(const std::string& text_form) {
  pb::Order order;
  if (!google::protobuf::TextFormat::ParseFromString(text_form, &order)) {
    throw std::invalid_argument("not an order: " + text_form);
  }
  return order;
}

void PrintTo(Point point, std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << to_text(point);
}

void PrintTo(Length length, std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << to_text(length);
}

}  // namespace garrison
