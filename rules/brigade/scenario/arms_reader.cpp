#include "rules/brigade/scenario/arms_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/names.h"
#include "base/text.h"
#include "proto/limits.h"
#include "rules/brigade/troops/arms.h"

namespace garrison::brigade {
namespace {

constexpr Length kLongestMove = inches(36);
constexpr int kMostBonus = 10;
constexpr int kHardestShot = 19;

// Reads only the keys that mean something for the arm that it is like.
void read_changes(Fields& fields, const Arm& like, pb::ArmChanges& changes) {
  const auto length = [&](std::string_view key, Length least, Length most, auto set) {
    if (fields.gives(key)) (changes.*set)(fields.length(key, least, most).hundredths);
  };
  const auto number = [&](std::string_view key, int least, int most, auto set) {
    if (fields.gives(key)) (changes.*set)(fields.number(key, least, most));
  };
  using Changes = pb::ArmChanges;
  length("move", inches(1), kLongestMove, &Changes::set_move);
  length("retires", inches(1), kLongestMove, &Changes::set_retires);
  length("runs", inches(1), kLongestMove, &Changes::set_runs);
  number("breaks_at", 1, 20, &Changes::set_breaks_at);
  if (like.fighting.is_cavalry) {
    number("charge_bonus", 0, kMostBonus, &Changes::set_charge_bonus);
    number("cavalry_bonus", 0, kMostBonus, &Changes::set_cavalry_bonus);
  }
  if (like.may_fire) {
    length("range", {}, inches(limits::kTableInches), &Changes::set_range);
    number("needs", 1, kHardestShot, &Changes::set_needs);
  }
  if (like.has_guns) {
    length("long_range", {}, inches(limits::kTableInches), &Changes::set_long_range);
    number("long_needs", 1, kHardestShot, &Changes::set_long_needs);
  }
}

}  // namespace

ArmsReader::ArmsReader() {
  for (const StockArm& stock : stock_arms())
    stock.record_in(arms_.emplace_back(NamedArm{std::string(stock.word)}).unit);
}

void ArmsReader::read(Fields& file, const HouseRules& house) {
  if (!file.each("arms", "arm", limits::kArms, [&](Fields& fields) { read_arm(fields, house); }))
    all_named_ = false;
}

void ArmsReader::read_arm(Fields& fields, const HouseRules& house) {
  NamedArm arm{fields.name("name")};
  if (fields.is_sound("name")) {
    fields.set_subject(fmt::format("arm \"{}\"", arm.name));
  } else {
    all_named_ = false;
  }
  if (std::ranges::any_of(
          arms_, [&](const NamedArm& other) { return folded(other.name) == folded(arm.name); }))
    fields.complain("name", "another arm has this name");

  std::vector<std::string_view> words;
  for (const StockArm& stock : stock_arms()) words.push_back(stock.word);
  const StockArm& like = stock_arms()[fields.choice("like", words)];
  if (!fields.is_sound("like")) fields.excuse_unread_keys();
  like.record_in(arm.unit);
  arm.unit.mutable_changes()->set_name(arm.name);
  read_changes(fields, like.row(house), *arm.unit.mutable_changes());
  const Arm changed = arm_of(house, arm.unit);
  if (changed.short_range.range > changed.long_range.range && fields.is_sound("long_range")) {
    fields.complain("range", "B4: a battery's short range may not exceed its long range");
  }
  arms_.push_back(std::move(arm));
}

void ArmsReader::read_arm_of(Fields& fields, pb::BrigadeUnit& unit) const {
  const bool battery = fields.flag("battery", false);
  const std::string name = fields.name("arm", battery ? "battery" : "infantry");
  if (!fields.is_sound("arm")) return;
  NameIndex index{"arm"};
  std::vector<std::string> names;
  for (const NamedArm& arm : arms_) index.add(names.emplace_back(arm.name));
  const Result<std::string> found = index.find(name);
  if (found) {
    unit.MergeFrom(std::ranges::find(arms_, *found, &NamedArm::name)->unit);
    if (battery && !unit.battery())
      fields.complain("battery", fmt::format("its `arm`, {}, is no battery", *found));
  } else if (all_named_) {
    fields.complain("arm", fmt::format("`arm` must be {}, not \"{}\"", listed(names, "or"), name));
  }
}

}  // namespace garrison::brigade
