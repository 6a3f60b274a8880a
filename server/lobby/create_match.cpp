#include "server/lobby/create_match.h"

#include <utility>

#include "base/crypto.h"
#include "base/result.h"
#include "persistence/seal.h"
#include "server/access/credentials.h"
#include "server/links/link.h"
#include "server/match_log/draft.h"
#include "server/monitoring/logging.h"
#include "server/talk/notices.h"

namespace garrison::server {
namespace {

// 60 bits, at five to a character.
constexpr std::size_t kMatchIdCharacters = 12;

std::string& link_for(pb::Links& links, Role role) {
  if (role == pb::ROLE_RED) return *links.mutable_red();
  if (role == pb::ROLE_BLUE) return *links.mutable_blue();
  return role == pb::ROLE_UMPIRE ? *links.mutable_umpire() : *links.mutable_spectator();
}

void make_links(const Environment& environment, bool umpire, Draft& draft, pb::Links& links) {
  for (const Role role : kRoles) {
    if (role == pb::ROLE_UMPIRE && !umpire) continue;
    const Link link{.base = environment.public_url,
                    .match = draft.edit_info().id(),
                    .role = role,
                    .secret = to_token(environment.random_bytes(kLinkSecretCharacters))};
    link_for(links, role) = to_text(link);
    pb::Secrets::Door& credential = *draft.edit_secrets().add_doors();
    credential.set_role(role);
    credential.set_link_hash(hash_of_secret(link.secret));
    if (role != pb::ROLE_SPECTATOR) draft.edit_info().add_seats()->set_role(role);
  }
}

// Nobody is given the seat's link, but its hash is kept, for an umpire's `Reseat` to replace.
void give_seat_to(const pb::Computer& computer, Draft& draft, pb::Links& links) {
  const Role role = role_of(computer.side());
  link_for(links, role).clear();
  pb::Seat& seat = *for_role(*draft.edit_info().mutable_seats(), role);
  seat.set_claimed(true);
  seat.set_name("Computer");
  seat.set_bot(computer.bot());
}

void draft_first_entry(const NewMatch& match, const pb::Header& header, Draft& draft) {
  draft.entry().mutable_created();
  pb::MatchInfo& info = draft.edit_info();
  info.set_id(header.match());
  info.set_stock_scenario(match.stock);
  info.set_commitment(header.commitment());
  info.set_created_ms(draft.entry().time_ms());
  info.set_clock_seconds(match.clock_seconds);
  info.set_unlisted(match.unlisted);
  info.set_forked_from(match.forked_from);

  pb::Notice notice = notice_saying(
      fmt::format("The table is set for {}{}. Chat and whispers are kept, and enter the archive "
                  "with the match.",
                  match.scenario.title(),
                  match.forked_from.empty() ? "" : ", as it stood in match " + match.forked_from));
  notice.mutable_created();
  draft.tell(kEveryone, notice);
  draft.start_from(match.start ? *match.start : match.game->opening());
}

}  // namespace

void create_match(Environment& environment, const NewMatch& match,
                  std::function<void(const Result<pb::ServerMessage>&)> done) {
  LoadedMatch loaded{.game = match.game};
  loaded.secrets.set_dice_seed(environment.random_bytes(kSeedBytes));
  loaded.secrets.set_private_seed(environment.random_bytes(kSeedBytes));
  pb::Header header;
  header.set_match(to_token(environment.random_bytes(kMatchIdCharacters)));
  *header.mutable_scenario() = match.scenario;
  header.set_commitment(sha256({loaded.secrets.dice_seed()}));
  const pb::Sealed sealed = persistence::seal(header);
  loaded.log_state = LogState(sealed.hash());

  pb::ServerMessage answer;
  pb::MatchCreated& created = *answer.mutable_match_created();
  created.set_match(header.match());
  created.set_this_machine_only(environment.this_machine_only);
  Draft draft(loaded, pb::ROLE_UNSPECIFIED, environment.now());
  draft_first_entry(match, header, draft);
  make_links(environment, match.umpire, draft, *created.mutable_links());
  if (!match.computer.bot().empty()) give_seat_to(match.computer, draft, *created.mutable_links());

  persistence::Write write = std::move(draft).finish().write;
  write.header = sealed.SerializeAsString();
  environment.store.write(std::move(write), [&environment, answer, done = std::move(done)](
                                                const persistence::WriteFailure& failure) {
    if (failure) {
      log_error("a new match could not be stored: {}", *failure);
      done(refuse(pb::Refusal::CODE_NOT_CONFIRMED,
                  "the server could not write the match to its disk; try again"));
    } else {
      ++environment.counters.matches_created;
      log_info("match {} is made", answer.match_created().match());
      done(answer);
    }
  });
}

}  // namespace garrison::server
