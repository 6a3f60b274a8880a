#include "clients/cli/seat/menu.h"

#include <fmt/format.h>

#include <algorithm>

#include "clients/cli/display/labels.h"
#include "clients/cli/display/roster.h"
#include "clients/cli/match/view_queries.h"
#include "clients/cli/orders/order_form.h"
#include "rules/table/geometry/geometry_text.h"

namespace garrison::cli {
namespace {

constexpr int kLeastTypedColumns = 18;

void add_hint(Line& hints, std::string_view typed, std::string_view effect) {
  hints.join("  ", Line().add(typed, Style::kTyped).join(" ", Line().add(effect, Style::kFaint)));
}

pb::Order without_needless_counts(const Layout& layout, pb::Order order) {
  for (pb::Placement& placement : *order.mutable_deploy()->mutable_placements()) {
    if (placement.models() == layout.unit(UnitId{placement.unit()}).models())
      placement.clear_models();
  }
  return order;
}

// Where a leader goes when the unit that he was with is placed afresh: to its roomiest place.
pb::Placement following(const TerminalEntry& rule_set, const Layout& layout,
                        const pb::Placement& leader, const pb::Deploy& before,
                        const pb::Deploy& changes) {
  const UnitId host = rule_set.starts_with(layout.unit(UnitId{leader.unit()}));
  const bool was_with_it = std::ranges::any_of(before.placements(), [&](const pb::Placement& old) {
    return old.unit() == raw(host) && old.section() == leader.section();
  });
  std::vector<pb::Placement> places;
  std::ranges::copy_if(changes.placements(), std::back_inserter(places),
                       [host](const pb::Placement& place) { return place.unit() == raw(host); });
  if (!was_with_it || places.empty()) return leader;
  pb::Placement moved = std::ranges::max(places, {}, [&](const pb::Placement& place) {
    if (!place.has_section()) return std::int64_t{0};
    const pb::Section& section = layout.section(SectionId{place.section()});
    return std::int64_t{rule_set.presentation.section_details(layout, section).capacity} -
           place.models();
  });
  moved.set_unit(leader.unit());
  moved.clear_models();
  moved.clear_files();
  return moved;
}

}  // namespace

void Menu::refresh(const View& view) {
  const pb::Status& status = view.status();
  const bool deploying = status.phase() == pb::PHASE_DEPLOYMENT;
  const std::tuple occasion{status.turn(), status.side(), status.phase()};
  // The protocol numbers the questions that interrupt a phase after all the phases.
  const bool is_question = status.phase() >= pb::PHASE_REACTION;
  if (!is_question && std::exchange(occasion_, occasion) != occasion) {
    passed_over_.clear();
    of_chosen_.Clear();
  }
  of_side_ = deploying || view.awaits(view.side()) ? advice_.options(PartId::kNone, draws_)
                                                   : pb::Options{};
  if (!deploying) {
    draft_.Clear();
    draft_preview_.Clear();
  } else if (!draft_.has_deploy() && !of_side_.options().empty()) {
    draft_ = without_needless_counts(view.layout(), of_side_.options(0).order());
    draft_preview_ = advice_.preview(draft_);
  }

  // T17: troops that are due are dealt with first, and the map shows their way on.
  if (!of_side_.options().empty() && of_side_.options(0).order().has_arrive()) {
    draft_preview_ = advice_.preview(of_side_.options(0).order());
    choose(view, PartId::kNone);
    return;
  }

  const auto& ready = of_side_.ready_parts();
  const auto is_next = [this](std::uint32_t part) { return !passed_over_.contains(part); };
  auto next = std::ranges::find(ready, of_chosen_.part());
  if (next == ready.end() || !is_next(*next)) next = std::ranges::find_if(ready, is_next);
  choose(view, PartId{next != ready.end() ? *next : 0});
}

void Menu::choose(const View& view, PartId part) {
  passed_over_.erase(raw(part));
  of_chosen_ = part == PartId::kNone ? pb::Options{} : advice_.options(part, 0);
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

void Menu::amend_draft(const Layout& layout, const pb::Deploy& changes) {
  pb::Deploy amended;
  for (const pb::Placement& placement : draft_.deploy().placements()) {
    if (std::ranges::count(changes.placements(), placement.unit(), &pb::Placement::unit) == 0) {
      *amended.add_placements() = following(rule_set_, layout, placement, draft_.deploy(), changes);
    }
  }
  amended.MergeFrom(changes);
  // A leader takes his place among troops who are there already.
  std::stable_partition(
      amended.mutable_placements()->pointer_begin(), amended.mutable_placements()->pointer_end(),
      [&](const pb::Placement* placement) {
        return rule_set_.starts_with(layout.unit(UnitId{placement->unit()})) == UnitId::kNone;
      });
  *draft_.mutable_deploy() = amended;
  const pb::Preview preview = advice_.preview(draft_);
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
  if (options_.empty()) throw ParseError("There is nothing to choose from just now.");
  if (number == 0 || number > options_.size()) {
    throw ParseError(fmt::format("The options run from 1 to {}.", options_.size()));
  }
  return options_[number - 1];
}

std::string Menu::fingerprint() const {
  std::string all = std::to_string(raw(chosen()));
  for (const pb::Option& option : options_) all += "\n" + option.order().SerializeAsString();
  return all;
}

bool Menu::suggests_first(const View& view) const {
  const pb::Part* part = view.find<pb::Part>(chosen());
  if (part == nullptr) return !options_.empty();
  if (of_chosen_.options().empty()) return false;
  const OrderForm* form = form_of(options_.front().order(), rule_set_.order_forms);
  const ByEnter by_enter = form != nullptr ? form->by_enter : ByEnter::kInTheOpen;
  return by_enter == ByEnter::kAnywhere ||
         (by_enter == ByEnter::kInTheOpen && part->section() == 0);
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
    Line line = Line(fmt::format("{:>3}  ", i + 1), Style::kTyped)
                    .append(Line(options_[i].label()).pad_to(label_columns));
    if (columns - line.width() >= kLeastTypedColumns && !options_[i].order().has_deploy()) {
      const std::string typed = typed_form(options_[i].order(), view, rule_set_.order_forms);
      line = line.add("  ").add(typed, Style::kFaint).cut_to(columns);
    }
    text.push_back(line);
  }
  for (const pb::Refusal* why : {&of_chosen_.refusal(), &draft_preview_.refusal()}) {
    if (!why->text().empty()) append(text, Line(why->text(), Style::kWarning).wrapped(columns));
  }
  text.push_back(hint(view, shown < options_.size()));
  return text;
}

Picture Menu::picture(const View& view) const {
  Picture picture{.highlights = {.options = of_chosen_}};
  if (!options_.empty()) {
    picture.proposed = options_.front();
    picture.highlights.preview = draft_preview_;
  }
  const pb::Part* part = view.find<pb::Part>(chosen());
  if (!draft_preview_.parts().empty() && (part == nullptr || draft_.has_deploy()))
    part = &draft_preview_.parts(0);
  if (part != nullptr) picture.highlights.focus = ground_under(view.layout(), *part).centre;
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
  Line line = Line(tag_of(view, *part), Style::kChosen)
                  .add(" " + view.layout().name(UnitId{part->unit()}), Style::kBold);
  if (rule_set_.presentation.counts_models) line.add(fmt::format(" ×{}", part->models()));
  line.join(" ", whereabouts(view.layout(), *part))
      .join(", ", state_of(view, rule_set_.presentation, *part));
  if (of_chosen_.allowance() > 0)
    line.join("; ", "may move " + to_text(Length{of_chosen_.allowance()}));
  line.join("; ", rule_set_.presentation.command_status(
                      view, CommandId{view.layout().unit(unit_of(*part)).command()}));
  Line others;
  for (const std::uint32_t id : of_side_.ready_parts()) {
    const pb::Part* other = view.find<pb::Part>(PartId{id});
    if (other != nullptr && other != part && !passed_over_.contains(id)) {
      others.join(" ", {tag_of(view, *other), style_of(other->side())});
    }
  }
  return others.empty() ? line : line.add("   then ", Style::kFaint).append(others);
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

}  // namespace garrison::cli
