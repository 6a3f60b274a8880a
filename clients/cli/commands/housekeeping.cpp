// The commands of whoever runs a server.

#include <fmt/core.h>

#include <memory>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/host_key.h"
#include "clients/cli/commands/shelf.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/display/output.h"
#include "persistence/backup.h"
#include "proto/limits.h"
#include "server/archive/match_files.h"
#include "server/crypto.h"

namespace garrison::cli {
namespace {

constexpr std::size_t kRulingIdBytes = 16;

struct Chore {
  std::string file;
  std::string db;
  std::string server;
  HostKey host_key;
  std::string match;
  std::string role;
  std::string reason;
  bool json = false;
};

// A connection whose every request bears the host's key.
class HostsLine {
 public:
  explicit HostsLine(const Chore& chore) : key_(chore.host_key.read()) {
    if (key_.empty()) throw BadInput("give the server's key with --host-key or --host-key-file");
    connection_ = connect_to(or_fail(server::parse_url(chore.server)));
  }

  pb::ServerMessage require(pb::ClientMessage request) {
    request.set_host_key(key_);
    return connection_->require(std::move(request));
  }

 private:
  std::string key_;
  std::unique_ptr<Connection> connection_;
};

void tell_outcome(const Chore& chore, const std::string& json, const std::string& words) {
  chore.json ? print_json(json) : Output().print_whole(words);
}

std::string id_of_match(const Chore& chore) {
  if (server::is_token(chore.match)) return chore.match;
  if (chore.match.find("/#") == std::string::npos)
    throw BadInput("MATCH is a match's id, or one of its links");
  return or_fail(server::parse_link(chore.match)).match;
}

server::Imported upload(const Chore& chore, std::string_view file) {
  constexpr std::size_t kUploadPageBytes = limits::kClientFrameBytes / 2;
  HostsLine line(chore);
  pb::ClientMessage request;
  pb::ImportMatch& page = *request.mutable_import_match();
  while (true) {
    page.set_content(std::string(file.substr(0, kUploadPageBytes)));
    file.remove_prefix(page.content().size());
    page.set_last(file.empty());
    const pb::MatchImported answer = line.require(request).match_imported();
    if (page.last()) return {.match = answer.match(), .is_new = answer.is_new()};
  }
}

void import_file(const Chore& chore) {
  const std::string file = read_match_file(chore.file);
  const server::Imported imported =
      chore.server.empty() ? or_fail(server::import_match_file(file, store_named(chore.db)))
                           : upload(chore, file);
  tell_outcome(
      chore,
      fmt::format(R"({{"match":{},"new":{}}})", json_string(imported.match), imported.is_new),
      fmt::format("Match {} is in the store {}.", imported.match,
                  imported.is_new ? "now" : "already"));
}

void back_up_store(const Chore& chore) {
  const std::filesystem::path store = store_named(chore.db);
  if (!std::filesystem::exists(store)) throw BadInput("there is no store at " + store.string());
  persistence::back_up(store, chore.file);
  const std::uintmax_t bytes = std::filesystem::file_size(chore.file);
  tell_outcome(chore, fmt::format(R"({{"file":{},"bytes":{}}})", json_string(chore.file), bytes),
               fmt::format("Copied {} to {}, {} bytes.", store.string(), chore.file, bytes));
}

void delete_from_server(const Chore& chore) {
  const std::string id = id_of_match(chore);
  pb::ClientMessage request;
  request.mutable_delete_match()->set_match(id);
  HostsLine(chore).require(request);
  tell_outcome(chore, fmt::format(R"({{"match":"{}","deleted":true}})", id),
               "Match " + id + " is deleted.");
}

pb::Accepted rule_as_host(const Chore& chore, const pb::Ruling& ruling) {
  pb::ClientMessage request;
  pb::RuleAsHost& rule = *request.mutable_rule_as_host();
  rule.set_match(id_of_match(chore));
  rule.set_id(server::random_bytes(kRulingIdBytes));
  *rule.mutable_ruling() = ruling;
  rule.mutable_ruling()->set_reason(chore.reason);
  return HostsLine(chore).require(request).accepted();
}

// Unspecified unless a player's role was named.
Side side_in(const Chore& chore) {
  return side_of(role_named(chore.role).value_or(pb::ROLE_UMPIRE)).value_or(pb::SIDE_UNSPECIFIED);
}

void reseat_on_server(const Chore& chore) {
  pb::Ruling ruling;
  ruling.mutable_reseat()->set_side(side_in(chore));
  ruling.mutable_reseat()->set_umpire(chore.role == "umpire");
  const std::string link = rule_as_host(chore, ruling).link();
  tell_outcome(chore,
               fmt::format(R"({{"match":"{}","role":"{}","link":{}}})", id_of_match(chore),
                           chore.role, json_string(link)),
               fmt::format("The old {} link is cancelled. The new one is {}", chore.role, link));
}

void end_on_server(const Chore& chore) {
  pb::Ruling ruling;
  ruling.mutable_end_match()->set_winner(side_in(chore));
  rule_as_host(chore, ruling);
  const std::string id = id_of_match(chore);
  tell_outcome(chore, fmt::format(R"({{"match":"{}","finished":true}})", id),
               fmt::format("Match {} is over: {}.", id,
                           chore.role.empty() ? "a draw" : chore.role + " wins"));
}

Parameter store_parameter(Chore& chore) {
  return {.name = "--db",
          .into = &chore.db,
          .help = "By default, the store that `serve` uses",
          .value = "FILE"};
}

Parameter reason_parameter(Chore& chore) {
  return {.name = "--reason",
          .into = &chore.reason,
          .help = "Told to everyone in the match",
          .value = "TEXT"};
}

// Puts `MATCH` first, and the server and its key last.
std::vector<Parameter> on_live_match(Chore& chore, std::vector<Parameter> parameters) {
  chore.server = kUsualServer;
  parameters.insert(parameters.begin(), {.name = "MATCH",
                                         .into = &chore.match,
                                         .help = "Its id, or one of its links",
                                         .required = true});
  parameters.push_back(
      {.name = "--server", .into = &chore.server, .help = "Where it is", .value = "URL"});
  parameters.push_back(json_flag(&chore.json));
  return chore.host_key.after(std::move(parameters));
}

}  // namespace

Command import_command() {
  const auto chore = std::make_shared<Chore>();
  return {.name = "import",
          .summary = "Verify a match file, and add it to a store or a running server",
          .parameters =
              chore->host_key.after({match_file_parameter(&chore->file),
                                     store_parameter(*chore),
                                     {.name = "--server",
                                      .into = &chore->server,
                                      .help = "Send it to this server instead, with its host key",
                                      .value = "URL",
                                      .excludes = "--db"},
                                     json_flag(&chore->json)}),
          .run = [chore] { import_file(*chore); }};
}

Command backup_command() {
  const auto chore = std::make_shared<Chore>();
  return {.name = "backup",
          .summary = "Copy a store, even while matches are being played",
          .parameters = {{.name = "FILE",
                          .into = &chore->file,
                          .help = "The copy; it may replace an earlier one",
                          .required = true},
                         store_parameter(*chore),
                         json_flag(&chore->json)},
          .run = [chore] { back_up_store(*chore); }};
}

Command delete_command() {
  const auto chore = std::make_shared<Chore>();
  return {.name = "delete",
          .summary = "Remove a match from your server, for good",
          .parameters = on_live_match(*chore, {}),
          .run = [chore] { delete_from_server(*chore); }};
}

Command reseat_command() {
  const auto chore = std::make_shared<Chore>();
  return {.name = "reseat",
          .summary = "Give a seat on your server a new link, and cancel the old",
          .parameters = on_live_match(*chore, {{.name = "ROLE",
                                                .into = &chore->role,
                                                .help = "Whose seat",
                                                .required = true,
                                                .choices = {"red", "blue", "umpire"}},
                                               reason_parameter(*chore)}),
          .run = [chore] { reseat_on_server(*chore); }};
}

Command end_command() {
  const auto chore = std::make_shared<Chore>();
  return {.name = "end",
          .summary = "End a match on your server",
          .parameters = on_live_match(*chore, {{.name = "--winner",
                                                .into = &chore->role,
                                                .help = "Left out, it is a draw",
                                                .choices = {"red", "blue"}},
                                               reason_parameter(*chore)}),
          .run = [chore] { end_on_server(*chore); }};
}

}  // namespace garrison::cli
