#include "clients/cli/seat/menu.h"

#include <fmt/format.h>

#include <algorithm>

#include "clients/cli/display/ground_plan.h"
#include "clients/cli/display/labels.h"
#include "clients/cli/display/story.h"
#include "clients/cli/orders/forms.h"
#include "rules/table/text.h"

namespace garrison::cli {
namespace {

constexpr int kLeastTypedColumns = 18;

void add_hint(Line& hints, std::string_view typed, std::string_view effect) {
  hints.join("  ", Line().add(typed, Ink::kTyped).join(" ", Line().add(effect, Ink::kFaint)));
}

pb::Order without_needless_counts(const Table& table, pb::Order order) {
  for (pb::Placement& placement : *order.mutable_deploy()->mutable_placements()) {
    if (placement.models() == table.unit(UnitId{placement.unit()}).models())
      placement.clear_models();
  }
  return order;
}

Line where_it_may_go(const View& view, const pb::Leeway::Mover& mover) {
  std::vector<std::string> places;
  for (const pb::Square& square : mover.squares()) places.push_back(tag_of(square));
  for (const std::uint32_t way : mover.ways_out()) {
    places.push_back("out by " + opening_of(view.table(), way).name());
  }
  const std::string origin =
      mover.has_from()
          ? tag_of(mover.from())
          : fmt::format("{} {} by {}", mover.models(), tag_of(view.table(), UnitId{mover.unit()}),
                        opening_of(view.table(), mover.arrival().opening()).name());
  return fmt::format("  {}: {}", origin, fmt::join(places, " "));
}

}  // namespace

void Menu::refresh(const View& view) {
  const pb::Status& status = view.status();
  const bool deploying = status.phase() == pb::PHASE_DEPLOYMENT;
  const std::tuple occasion{status.turn(), status.side(), status.phase()};
  const bool is_question = status.phase() >= pb::PHASE_REACTION;
  if (!is_question && std::exchange(occasion_, occasion) != occasion) {
    passed_over_.clear();
    of_chosen_.Clear();
  }
  of_side_ = deploying || view.awaits(view.side()) ? adviser_.options(PartId::kNone, draws_)
                                                   : pb::Options{};
  if (!deploying) {
    draft_.Clear();
    draft_preview_.Clear();
  } else if (!draft_.has_deploy() && !of_side_.options().empty()) {
    draft_ = without_needless_counts(view.table(), of_side_.options(0).order());
    draft_preview_ = adviser_.preview(draft_);
  }

  const auto& ready = of_side_.ready_parts();
  const auto is_next = [this](std::uint32_t part) { return !passed_over_.contains(part); };
  auto next = std::ranges::find(ready, of_chosen_.part());
  if (next == ready.end() || !is_next(*next)) next = std::ranges::find_if(ready, is_next);
  choose(view, PartId{next != ready.end() ? *next : 0});
}

void Menu::choose(const View& view, PartId part) {
  passed_over_.erase(raw(part));
  of_chosen_ = part == PartId::kNone ? pb::Options{} : adviser_.options(part, 0);
  of_chosen_.set_part(raw(part));
  list_options(view);
}

void Menu::pass_over(const View& view) {
  if (chosen() == PartId::kNone) {
    passed_over_.clear();
  } else {
    passed_over_.insert(of_chosen_.part());
  }
  refresh(view);
}

void Menu::amend_draft(const pb::Deploy& changes) {
  pb::Deploy amended;
  for (const pb::Placement& placement : draft_.deploy().placements()) {
    if (std::ranges::count(changes.placements(), placement.unit(), &pb::Placement::unit) == 0) {
      *amended.add_placements() = placement;
    }
  }
  amended.MergeFrom(changes);
  *draft_.mutable_deploy() = amended;
  const pb::Preview preview = adviser_.preview(draft_);
  if (preview.has_refusal()) {
    // The map keeps the last draft that was legal.
    *draft_preview_.mutable_refusal() = preview.refusal();
  } else {
    draft_preview_ = preview;
  }
  show_draft();
}

void Menu::draw_another(const View& view) {
  ++draws_;
  draft_.Clear();
  refresh(view);
  show_draft();
}

const pb::Option& Menu::numbered(std::uint32_t number) const {
  if (options_.empty()) throw Unclear("There is nothing to choose from just now.");
  if (number == 0 || number > options_.size()) {
    throw Unclear(fmt::format("The options run from 1 to {}.", options_.size()));
  }
  return options_[number - 1];
}

// A slip of the finger must not take a garrison out of its section, or rearrange an assault.
bool Menu::suggests_first(const View& view) const {
  const pb::Part* part = view.find<pb::Part>(chosen());
  if (part == nullptr) return !options_.empty();
  if (of_chosen_.options().empty()) return false;
  const pb::Order& first = options_.front().order();
  if (first.has_withdraw() || first.has_redistribute()) return false;
  return part->section() == 0 || first.has_fire() || first.has_shoot();
}

Text Menu::text(const View& view, int columns, std::size_t most) const {
  Text text;
  if (const Line line = heading(view); !line.empty()) text.push_back(line);
  const std::size_t shown = std::min(options_.size(), most);
  int label_columns = 0;
  for (std::size_t i = 0; i < shown; ++i) {
    label_columns = std::max(label_columns, Line(options_[i].label()).width());
  }
  for (std::size_t i = 0; i < shown; ++i) {
    Line line = Line(fmt::format("{:>3}  ", i + 1), Ink::kTyped)
                    .append(Line(options_[i].label()).pad_to(label_columns));
    if (columns - line.width() >= kLeastTypedColumns && !options_[i].order().has_deploy()) {
      line = line.add("  ").add(typed_form(options_[i].order(), view), Ink::kFaint).cut_to(columns);
    }
    text.push_back(line);
  }
  for (const pb::Refusal* why : {&of_chosen_.refusal(), &draft_preview_.refusal()}) {
    if (!why->text().empty()) append(text, Line(why->text(), Ink::kWarning).wrapped(columns));
  }
  text.push_back(hint(view, shown < options_.size()));
  return text;
}

Picture Menu::picture(const View& view) const {
  Picture picture{.marks = {.options = of_chosen_}};
  if (!options_.empty()) {
    picture.proposed = options_.front();
    picture.marks.preview = draft_preview_;
  }
  const pb::Part* part = view.find<pb::Part>(chosen());
  if (!draft_preview_.parts().empty()) part = &draft_preview_.parts(0);
  if (part != nullptr) picture.marks.focus = ground_under(view.table(), *part).centre;
  return picture;
}

void Menu::list_options(const View& view) {
  options_.assign(of_chosen_.options().begin(), of_chosen_.options().end());
  if (!view.awaits(view.side())) return;
  if (draft_.has_deploy()) {
    show_draft();
    return;
  }
  // One key must not end the phase while there are troops to consider, nor ever end the match.
  std::ranges::copy_if(of_side_.options(), std::back_inserter(options_),
                       [this](const pb::Option& option) {
                         return !option.order().has_concede() &&
                                (!option.order().has_end_phase() || chosen() == PartId::kNone);
                       });
}

void Menu::show_draft() {
  options_.assign(1, {});
  options_[0].set_label("Deploy as drawn");
  *options_[0].mutable_order() = draft_;
}

Line Menu::heading(const View& view) const {
  const pb::Part* part = view.find<pb::Part>(chosen());
  if (part == nullptr) return {};
  Line line = Line(tag_of(view, *part), Ink::kChosen)
                  .add(" " + view.table().name(UnitId{part->unit()}), Ink::kBold);
  if (part->has_skirmish()) line.add(fmt::format(" ×{}", part->models()));
  line.join(" ", whereabouts(view.table(), *part)).join(", ", condition_of(*part));
  if (of_chosen_.allowance() > 0)
    line.join("; ", "may move " + to_text(Length{of_chosen_.allowance()}));
  Line others;
  for (const std::uint32_t id : of_side_.ready_parts()) {
    const pb::Part* other = view.find<pb::Part>(PartId{id});
    if (other != nullptr && other != part && !passed_over_.contains(id)) {
      others.join(" ", {tag_of(view, *other), ink_of(other->side())});
    }
  }
  return others.empty() ? line : line.add("   then ", Ink::kFaint).append(others);
}

Line Menu::hint(const View& view, bool has_more) const {
  Line hints;
  if (suggests_first(view)) add_hint(hints, "Enter", "takes 1");
  if (draft_.has_deploy()) {
    add_hint(hints, "place", "changes it");
    add_hint(hints, "another", "draws afresh");
  } else if (view.awaits(view.side())) {
    if (!suggests_first(view)) add_hint(hints, "Enter", "gives no order");
    if (!options_.empty()) add_hint(hints, "1 Tab", "edits it");
    if (has_more) add_hint(hints, "options", fmt::format("all {}", options_.size()));
    if (of_chosen_.allowance() > 0) add_hint(hints, options_.empty() ? "move north" : "move", "");
    if (of_chosen_.allowance() > 0 && options_.empty()) add_hint(hints, "move toward NAME", "");
    if (!of_side_.ready_parts().empty() && suggests_first(view)) add_hint(hints, "next", "");
    if (chosen() != PartId::kNone) add_hint(hints, "end", "");
  } else {
    add_hint(hints, "say", "chats");
    add_hint(hints, "quit", "leaves for now");
  }
  add_hint(hints, "help", "");
  return hints;
}

Text describe_leeway(const View& view, const pb::Leeway& leeway) {
  Text text;
  Line available;
  for (const pb::Group& group : leeway.available()) {
    available.join(", ", Line(fmt::format("{} of ", group.models()))
                             .append(label_of(view.table(), UnitId{group.unit()})));
  }
  if (!available.empty()) text.push_back(Line("You have ").append(available));
  for (const pb::Leeway::Slot& slot : leeway.slots()) {
    text.emplace_back(fmt::format("  {}: up to {}", slot.label(), slot.most()));
    for (const pb::Leeway::Mark& mark : slot.marks()) {
      text.emplace_back(fmt::format("    {:>6} a shot at {}", percent(mark.chance()), mark.label()),
                        Ink::kFaint);
    }
  }
  for (const pb::Leeway::Mover& mover : leeway.movers())
    text.push_back(where_it_may_go(view, mover));
  return text;
}

}  // namespace garrison::cli
