#include "rules/rulings/differences.h"

#include <fmt/core.h>

#include <utility>

#include "base/text.h"

namespace garrison::rulings {
namespace {

bool same_fields(const google::protobuf::Message& a, const google::protobuf::Message& b) {
  return a.SerializeAsString() == b.SerializeAsString();
}

int points_awarded(const View& view, Side side) {
  int points = 0;
  for (const pb::Adjustments::Award& award : view.get_or_blank<pb::Adjustments>().awards()) {
    if (award.side() == side) points += award.points();
  }
  return points;
}

class DifferenceLister {
 public:
  DifferenceLister(const View& before, const View& after) : before_(before), after_(after) {}

  std::vector<std::string> list() && {
    for (const pb::Part& part : before_.parts()) {
      if (after_.find<pb::Part>(id_of(part)) == nullptr) add("{}: no longer there.", placed(part));
    }
    for (const pb::Part& part : after_.parts()) compare(part);
    for (const pb::Losses& losses : after_.all<pb::Losses>()) compare(losses);
    for (const pb::Damage& damage : after_.all<pb::Damage>()) compare(damage);
    for (const SharedPiece& piece : after_.pieces()) {
      const pb::Piece* old = before_.with_key(piece->key());
      if (piece->has_sighting() && (old == nullptr || !same_fields(*old, *piece))) {
        describe(piece->sighting());
      }
    }
    compare_terms();
    return std::move(sentences_);
  }

 private:
  void compare(const pb::Part& part) {
    const auto* old = before_.find<pb::Part>(id_of(part));
    const bool counts_models = layout().unit(unit_of(part)).models() > 1;
    if (old == nullptr) {
      add("{}: now {}{}.", after_.name(part),
          counts_models ? fmt::format("{} ", part.models()) : "", place_of(part));
    } else if (old->section() != part.section()) {
      add("{}: now {}.", placed(*old), place_of(part));
    } else if (old->models() != part.models()) {
      add("{}: {}, not {}.", placed(part),
          counted(static_cast<int>(part.models()), "model", "models"), old->models());
    }
  }

  void compare(const pb::Losses& losses) {
    const UnitId unit{losses.unit()};
    const pb::Losses& old = before_.losses(unit);
    if (old.lost() != losses.lost()) {
      add("{}: {} lost in all, not {}.", layout().name(unit), losses.lost(), old.lost());
    }
    if (old.casualties() != losses.casualties()) {
      add("{}: {}, not {}.", layout().name(unit),
          counted(static_cast<int>(losses.casualties()), "casualty", "casualties"),
          old.casualties());
    }
  }

  void compare(const pb::Damage& damage) {
    const SectionId section{damage.section()};
    const std::uint32_t old = before_.get_or_blank<pb::Damage>(section).points_lost();
    if (old == damage.points_lost()) return;
    add("{}: damage {}, not {}.", layout().name(section), damage.points_lost(), old);
  }

  void describe(const pb::Sighting& sighting) {
    const std::string& section = layout().name(SectionId{sighting.section()});
    const std::string& army = layout().name(sighting.of());
    add("{}: seen to be {} {}.", section, sighting.held() ? "held by" : "empty of", army);
  }

  void compare_terms() {
    for (const Side side : kSides) {
      const int old = points_awarded(before_, side);
      const int now = points_awarded(after_, side);
      if (old == now) continue;
      add("{}: {:+} in the score by rulings, not {:+}.", layout().name(side), now, old);
    }
    if (before_.last_turn() != after_.last_turn()) {
      add("The last turn is {}, not {}.", after_.last_turn(), before_.last_turn());
    }
    if (before_.status().prompt() != after_.status().prompt()) {
      add("Next: {}.", after_.status().prompt());
    }
  }

  [[nodiscard]] std::string place_of(const pb::Part& part) const {
    return is_inside(part) ? "in " + layout().name(section_of(part)) : "in the open";
  }
  [[nodiscard]] std::string placed(const pb::Part& part) const {
    return after_.name(part) + " " + place_of(part);
  }
  [[nodiscard]] const Layout& layout() const { return after_.layout(); }

  template <typename... Args>
  void add(fmt::format_string<Args...> sentence, Args&&... args) {
    sentences_.push_back(fmt::format(sentence, std::forward<Args>(args)...));
  }

  const View& before_;
  const View& after_;
  std::vector<std::string> sentences_;
};

}  // namespace

std::vector<std::string> differences(const View& before, const View& after) {
  if (after.is_over()) return {"The match is over, and every secret is lifted."};
  return DifferenceLister(before, after).list();
}

}  // namespace garrison::rulings
