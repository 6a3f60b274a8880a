#include "clients/cli/commands/odds_terms.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <sstream>

#include "clients/cli/failure.h"
#include "rules/skirmish/catalogue.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

constexpr int kGreatestCharacteristic = 10;
constexpr int kMostDamagePoints = 100;

// A list of KEY=VALUE. A word alone has the empty key.
class Terms {
 public:
  Terms(std::string_view option, const std::string& text) : option_(option) {
    std::istringstream items(text);
    for (std::string item; std::getline(items, item, ',');) {
      const std::size_t equals = item.find('=');
      const std::string key = equals == std::string::npos ? "" : folded(item.substr(0, equals));
      if (!values_.emplace(key, item.substr(equals + 1)).second) {
        reject(fmt::format("'{}' says again what has been said", item));
      }
    }
  }

  int number(const std::string& key, int fallback, int least, int most) {
    std::optional<std::string> text = take(key);
    if (!text) return fallback;
    if (key == "save" && text->ends_with('+')) text->pop_back();
    int value = 0;
    const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), value);
    if (error != std::errc{} || end != text->data() + text->size() || value < least ||
        value > most) {
      reject(fmt::format("{} must be from {} to {}, not '{}'", key, least, most, *text));
    }
    return value;
  }

  // Its place among the choices.
  std::optional<int> choice(const std::string& key, const std::vector<std::string>& choices) {
    const std::optional<std::string> text = take(key);
    if (!text) return std::nullopt;
    const auto found = std::ranges::find(choices, folded(*text),
                                         [](const std::string& name) { return folded(name); });
    if (found == choices.end()) {
      reject(fmt::format("{} must be {}, not '{}'", key.empty() ? "a name" : key,
                         listed(choices, "or"), *text));
    }
    return static_cast<int>(found - choices.begin());
  }

  template <typename Entry>
  std::optional<Entry> one_of(const std::vector<Entry>& entries) {
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const Entry& entry : entries) names.push_back(entry.name());
    const std::optional<int> place = choice("", names);
    return place ? std::optional(entries[*place]) : std::nullopt;
  }

  void finish() const {
    if (values_.empty()) return;
    const auto& [key, value] = *values_.begin();
    reject(fmt::format("'{}' is not one of its keys, which are {}", key.empty() ? value : key,
                       listed(keys_)));
  }

  [[noreturn]] void reject(const std::string& why) const {
    throw BadInput(fmt::format("{}: {}", option_, why));
  }

 private:
  std::optional<std::string> take(const std::string& key) {
    if (!key.empty()) keys_.push_back(key);
    auto node = values_.extract(key);
    return node ? std::optional(std::move(node.mapped())) : std::nullopt;
  }

  std::string_view option_;
  std::map<std::string, std::string> values_;
  std::vector<std::string> keys_;
};

}  // namespace

brigade::Fighter read_brigade(std::string_view option, const std::string& text) {
  constexpr int kMostCasualties = 99;
  Terms terms(option, text);
  brigade::Fighter fighter;
  if (const auto place = terms.choice("class", {"A", "B", "C"})) {
    fighter.grade = static_cast<pb::BrigadeClass>(pb::BRIGADE_CLASS_A + *place);
  }
  fighter.casualties = terms.number("casualties", 0, 0, kMostCasualties);
  if (const auto place = terms.choice("morale", {"formed", "disordered", "shaken"})) {
    fighter.morale = static_cast<pb::Morale>(pb::MORALE_FORMED + *place);
  }
  terms.finish();
  return fighter;
}

pb::Profile read_model(std::string_view option, const std::string& text) {
  Terms terms(option, text);
  const std::vector<pb::Profile> stock = skirmish::stock_profiles();
  pb::Profile model =
      terms.one_of(stock).value_or(skirmish::named(stock, "man").value_or(pb::Profile{}));
  const auto characteristic = [&terms](const std::string& key, int fallback) {
    return terms.number(key, fallback, 1, kGreatestCharacteristic);
  };
  model.set_weapon_skill(characteristic("ws", model.weapon_skill()));
  model.set_strength(characteristic("s", model.strength()));
  model.set_toughness(characteristic("t", model.toughness()));
  model.set_wounds(characteristic("w", model.wounds()));
  model.set_initiative(characteristic("i", model.initiative()));
  model.set_attacks(characteristic("a", model.attacks()));
  model.set_save(terms.number("save", model.save(), 0, 6));
  terms.finish();
  return model;
}

pb::Structure read_structure(std::string_view option, const std::string& text) {
  Terms terms(option, text);
  pb::Structure structure = terms.one_of(skirmish::stock_structures()).value_or(pb::Structure{});
  structure.set_toughness(terms.number("t", structure.toughness(), 1, 2 * kGreatestCharacteristic));
  structure.set_damage_points(
      terms.number("points", structure.damage_points(), 1, kMostDamagePoints));
  terms.finish();
  if (structure.toughness() == 0 || structure.damage_points() == 0) {
    terms.reject("name a kind, such as stone-house, or give both t and points");
  }
  return structure;
}

}  // namespace garrison::cli
