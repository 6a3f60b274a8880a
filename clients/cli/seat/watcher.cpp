#include "clients/cli/seat/watcher.h"

#include <algorithm>

#include "clients/cli/display/section_tables.h"
#include "clients/cli/display/story.h"
#include "clients/cli/display/teams.h"
#include "clients/cli/match/seat_names.h"
#include "clients/cli/registry/terminal_entries.h"
#include "clients/cli/rulings/ruling_preview.h"

namespace garrison::cli {
namespace {

// The match as another role has been told it.
class OtherRole final : public ViewSource {
 public:
  explicit OtherRole(const std::vector<pb::Update>& updates) {
    for (const pb::Update& update : updates) {
      known_.apply(update);
      append(story_, story_of(update));
    }
  }

  [[nodiscard]] const View& view() const override { return known_.view(); }
  [[nodiscard]] Text story() const override { return story_; }

 private:
  KnownMatch known_;
  Text story_;
};

Role read_other_role(Words& words) {
  for (const Role role : {pb::ROLE_RED, pb::ROLE_BLUE, pb::ROLE_SPECTATOR}) {
    if (words.accept({name_of(role)})) return role;
  }
  words.complain("`red`, `blue` or `spectator`");
}

struct NewLink {
  Side side;
  std::string whose;
  std::string link;
};

std::vector<NewLink> links_among(const pb::Links& links, const KnownMatch& known) {
  std::vector<NewLink> all;
  const auto add = [&](Side side, Mate mate, const std::string& link) {
    const bool in_team = is_team(known.match(), role_of(side));
    if (!link.empty())
      all.push_back({side,
                     in_team ? name_of_seat({role_of(side), mate}, in_team)
                             : known.view().layout().name(side),
                     link});
  };
  add(kRed, 0, links.red());
  add(kBlue, 0, links.blue());
  for (const pb::SeatLink& seat : links.mates())
    add(seat_named(seat.side()).value_or(SeatName{}).side, seat.mate(), seat.link());
  return all;
}

}  // namespace

Watcher::Watcher(const SeatRequest& request) : LiveLoop(request) {
  if (view().role() == pb::ROLE_UMPIRE) add_umpire_commands();
}

void Watcher::add_umpire_commands() {
  forms_ = ruling_forms(terminal_entry_for(view().layout()).corrections);
  for (const RulingForm& form : forms_) {
    if (!form.is_of_use(view().layout())) continue;
    commands().add({"Rulings", form.verb, form.usage, form.help,
                    [this, form](Words& words) { rule(read(form, words)); }, form.example,
                    form.gives_way});
  }
  const auto only_preview = [this](Words& words) {
    if (words.done()) words.complain("a ruling");
    const auto form =
        std::ranges::find(forms_, commands().named(words.peek()).name, &RulingForm::verb);
    if (form == forms_.end()) words.complain("a ruling");
    words.skip();
    preview(read(*form, words));
  };
  commands().add({"Rulings", "preview", "RULING",
                  "See what a ruling would do and tell, without making it", only_preview,
                  "preview put r2 in church", /*gives_way=*/true});
  commands().add({"Looking", "as", "ROLE [COMMAND]", "Look at what another role has been told",
                  [this](Words& words) { look_as(words); }, "as blue sections",
                  /*gives_way=*/true});
  const auto print_teams = [this](Words&) {
    for (const Side side : kSides) {
      console().print(team_table(session().known(), side, console().size().columns));
      if (!session().known().standing_orders(side).orders().empty())
        console().print(standing_orders_table(session().known(), side, console().size().columns));
    }
  };
  commands().add({"Looking", "teams", "", "Show who has which troops, and any standing orders",
                  print_teams, "", /*gives_way=*/true});
  commands().add({"At the table", "links", "", "Show the new links that are yet to be claimed",
                  [this](Words&) { print_new_links(); }, "", /*gives_way=*/true});
  commands().add_note(
      "Any ruling but a whisper may end with `because` and a reason. Both players are told that a "
      "ruling was made, unless it is a secret roll, and what it was if they may know.");
}

pb::Ruling Watcher::read(const RulingForm& form, const Words& words) const {
  return read_ruling(form, {words, view(), printer().moments()});
}

// If the table changes while the question waits, the server refuses a ruling that works on it.
void Watcher::rule(const pb::Ruling& ruling) {
  const std::uint32_t seen = session().known().seq();
  if (console().is_interactive() && !ruling.has_pause() && !ruling.has_rewind()) {
    const bool ends = ruling.has_end_match();
    if (!preview(ruling) ||
        !confirm(ends ? "End the match for good?" : "Make the ruling?", /*enter_agrees=*/!ends)) {
      return;
    }
  }
  pb::Act whole;
  *whole.mutable_ruling() = ruling;
  act(whole, seen);
}

bool Watcher::preview(const pb::Ruling& ruling) {
  const pb::RulingPreview answer = session().preview(ruling);
  console().print(describe(answer, view().layout(), console().size().columns));
  return !answer.has_refusal();
}

void Watcher::look_as(Words& words) {
  const Result<std::vector<pb::Update>> updates = session().updates_of(read_other_role(words));
  if (!updates) throw ParseError(updates.error().text());
  const OtherRole other(*updates);
  PromptCommands lookups(console());
  add_lookups(lookups, console(), other);
  if (!words.done()) {
    lookups.run_line(words);
    return;
  }
  lookups.run_line(Words("map"));
  lookups.run_line(Words("log 8"));
}

void Watcher::print_new_links() {
  new_links_ = session().new_links();
  const auto links = links_among(new_links_, session().known());
  if (links.empty()) console().print({"No new link is waiting to be claimed."});
  for (const auto& [side, whose, link] : links) {
    console().print({{"For " + whose + ":", style_of(side)}});
    console().print_whole({link, Style::kTyped});
  }
}

void Watcher::updated() {
  if (view().role() != pb::ROLE_UMPIRE || !console().is_interactive()) return;
  const bool all_claimed =
      std::ranges::all_of(session().known().match().seats(), &pb::Seat::claimed) &&
      std::ranges::all_of(session().known().match().mates(), &pb::Seat::claimed);
  new_links_ = all_claimed ? pb::Links{} : session().new_links();
}

Highlights Watcher::highlights() const {
  return {.focus = printer().last_event_at()};
}

void Watcher::table_changed() {
  if (!prints_pictures()) return;
  if (std::exchange(turn_drawn_, view().status().turn()) != view().status().turn()) {
    console().print(draw_map(view(), presentation_of(view()), console().size()));
  }
  if (Text table = garrisons(); table != garrisons_printed_) {
    console().print(table);
    garrisons_printed_ = std::move(table);
  }
}

Text Watcher::footer() const {
  Text text = garrisons();
  const auto most = static_cast<std::size_t>(std::max(console().size().rows - 6, 2));
  if (text.size() > most) {
    text.resize(most);
    text.back() = Line("… the rest under `sections`", Style::kFaint);
  }
  for (const auto& [side, whose, link] : links_among(new_links_, session().known())) {
    text.emplace_back("The new link for " + whose + " is unclaimed:", Style::kWarning);
    // A link that is cut short or broken over two lines cannot be copied.
    const bool fits = std::ssize(link) < console().size().columns;
    text.emplace_back(fits ? link : "`links` shows it", Style::kTyped);
  }
  append(text, status());
  return text;
}

Text Watcher::garrisons() const {
  if (view().role() != pb::ROLE_UMPIRE) return {};
  return garrison_table(view(), presentation_of(view()), console().size().columns);
}

}  // namespace garrison::cli
