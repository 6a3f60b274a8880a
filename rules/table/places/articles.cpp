#include "rules/table/places/articles.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "base/text.h"

namespace garrison {
namespace {

constexpr std::string_view kPlaceNouns =
    " abbey alley armoury avenue bailey bakery barbican barn barracks bastion battery bog brewery "
    "bridge brook cabin"
    " camp canal castle cathedral causeway cellar cemetery chapel chateau church churchyard citadel"
    " cloister common convent copse cottage court courtyard cowshed crossroads dairy ditch dovecote"
    " farm farmhouse farmyard fen fence field ford forest forge fort garden gate gatehouse granary"
    " graveyard green grove guardhouse guardroom hall hamlet heath hedge highway hill house hovel "
    "hut"
    " inn keep kitchen knoll lake lane library lodge manor market marsh meadow mill monastery moor"
    " orchard palace palisade park path pond pool quarry rampart ravine redoubt ridge river road"
    " room ruin school scree sheepfold shed shop shrine smithy spinney square stable stockade "
    "store storehouse stream street"
    " swamp tannery tavern temple thicket tower town track vicarage village vineyard walk wall "
    "warehouse"
    " watchtower well windmill wing wood workshop yard ";

constexpr auto kEndingsOfPeoples = std::to_array<std::string_view>(
    {"s", "ish", "nch", "tch", "ese", "men", "folk", " army", "guard", " host", " band", "militia",
     "column", "household", "garrison", "watch"});

bool is_definite_already(const std::string& words) {
  return words.starts_with("the ") || words.starts_with("st ") || words.starts_with("st. ") ||
         words.find('\'') != std::string::npos || words.find("’") != std::string::npos;
}

// "church" of "old church of ligny".
std::string head_noun(const std::string& words) {
  const std::string head = words.substr(0, words.find(" of "));
  return head.substr(head.rfind(' ') + 1);
}

bool is_place_noun(const std::string& word) {
  return kPlaceNouns.find(' ' + word + ' ') != std::string_view::npos;
}

}  // namespace

std::string place_with_article(const std::string& name) {
  const std::string words = folded(name);
  const std::string noun = head_noun(words);
  const bool common = is_place_noun(noun) || noun.ends_with("house") ||
                      (noun.ends_with('s') && is_place_noun(noun.substr(0, noun.size() - 1)));
  return common && !is_definite_already(words) ? "the " + name : name;
}

std::string army_with_article(const std::string& name) {
  const std::string words = folded(name);
  const std::string head = words.substr(0, words.find(" of "));
  const bool people = std::ranges::any_of(
      kEndingsOfPeoples, [&head](std::string_view ending) { return head.ends_with(ending); });
  return people && !is_definite_already(words) ? "the " + name : name;
}

}  // namespace garrison
