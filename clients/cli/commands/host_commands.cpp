// The commands of whoever runs a server.

#include <fmt/core.h>

#include <memory>

#include "base/crypto.h"
#include "base/json.h"
#include "clients/cli/arguments/host_key.h"
#include "clients/cli/arguments/match_source.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/match/seat_names.h"
#include "clients/cli/system/overwriting.h"
#include "persistence/backup.h"
#include "proto/limits.h"
#include "server/archive/match_files.h"

namespace garrison::cli {
namespace {

constexpr std::size_t kRulingIdBytes = 16;

struct HostArguments {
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
class HostConnection {
 public:
  explicit HostConnection(const HostArguments& arguments) : key_(arguments.host_key.read()) {
    if (key_.empty()) throw BadInput("give the server's key with --host-key or --host-key-file");
    connection_ = connect_to(arguments.server);
  }

  pb::ServerMessage require(pb::ClientMessage request) {
    request.set_host_key(key_);
    return connection_->require(std::move(request));
  }

 private:
  std::string key_;
  std::unique_ptr<Connection> connection_;
};

void print_outcome(const HostArguments& arguments, const std::string& json,
                   const std::string& words) {
  arguments.json ? print_json(json) : Output().print_whole(words);
}

std::string id_of_match(const HostArguments& arguments) {
  if (server::is_token(arguments.match)) return arguments.match;
  if (arguments.match.find("/#") == std::string::npos)
    throw BadInput("MATCH is a match's id, or one of its links");
  return or_fail(server::parse_link(arguments.match)).match;
}

server::Imported upload(const HostArguments& arguments, std::string_view file) {
  constexpr std::size_t kUploadPageBytes = limits::kClientFrameBytes / 2;
  HostConnection connection(arguments);
  pb::ClientMessage request;
  pb::ImportMatch& page = *request.mutable_import_match();
  while (true) {
    page.set_content(std::string(file.substr(0, kUploadPageBytes)));
    file.remove_prefix(page.content().size());
    page.set_last(file.empty());
    const pb::MatchImported answer = connection.require(request).match_imported();
    if (page.last()) return {.match = answer.match(), .is_new = answer.is_new()};
  }
}

void import_file(const HostArguments& arguments) {
  const std::string file = read_match_file(arguments.file);
  const server::Imported imported =
      arguments.server.empty() ? or_fail(server::import_match_file(file, store_named(arguments.db)))
                               : upload(arguments, file);
  print_outcome(
      arguments,
      fmt::format(R"({{"match":{},"new":{}}})", json_string(imported.match), imported.is_new),
      fmt::format("Match {} is in the store {}.", imported.match,
                  imported.is_new ? "now" : "already"));
}

void back_up_store(const HostArguments& arguments) {
  const std::filesystem::path store = store_named(arguments.db);
  if (!std::filesystem::exists(store)) throw BadInput("there is no store at " + store.string());
  check_not_beside_a_store(arguments.file, store);
  persistence::back_up(store, arguments.file);
  const std::uintmax_t bytes = std::filesystem::file_size(arguments.file);
  print_outcome(arguments,
                fmt::format(R"({{"file":{},"bytes":{}}})", json_string(arguments.file), bytes),
                fmt::format("Copied {} to {}, {} bytes.", store.string(), arguments.file, bytes));
}

void delete_from_server(const HostArguments& arguments) {
  const std::string id = id_of_match(arguments);
  pb::ClientMessage request;
  request.mutable_delete_match()->set_match(id);
  HostConnection(arguments).require(request);
  print_outcome(arguments, fmt::format(R"({{"match":"{}","deleted":true}})", id),
                "Match " + id + " is deleted.");
}

pb::Accepted rule_as_host(const HostArguments& arguments, const pb::Ruling& ruling) {
  pb::ClientMessage request;
  pb::RuleAsHost& rule = *request.mutable_rule_as_host();
  rule.set_match(id_of_match(arguments));
  rule.set_id(random_bytes(kRulingIdBytes));
  *rule.mutable_ruling() = ruling;
  rule.mutable_ruling()->set_reason(arguments.reason);
  return HostConnection(arguments).require(request).accepted();
}

// The side is unspecified unless a player's role was named.
Side side_in(const HostArguments& arguments) {
  return side_of(role_named(arguments.role).value_or(pb::ROLE_UMPIRE))
      .value_or(pb::SIDE_UNSPECIFIED);
}

void reseat_on_server(const HostArguments& arguments) {
  pb::Ruling ruling;
  if (const std::optional<SeatName> seat = seat_named(arguments.role)) {
    ruling.mutable_reseat()->set_side(seat->side);
    ruling.mutable_reseat()->set_mate(seat->mate.value_or(0));
  } else if (arguments.role != "umpire") {
    throw BadInput("ROLE is red, blue, umpire, or one player of a team, such as red2");
  }
  ruling.mutable_reseat()->set_umpire(arguments.role == "umpire");
  const std::string link = rule_as_host(arguments, ruling).link();
  print_outcome(
      arguments, link_as_json(id_of_match(arguments), arguments.role, link),
      fmt::format("The old {} link is cancelled. The new one is {}", arguments.role, link));
}

void end_on_server(const HostArguments& arguments) {
  pb::Ruling ruling;
  ruling.mutable_end_match()->set_winner(side_in(arguments));
  rule_as_host(arguments, ruling);
  const std::string id = id_of_match(arguments);
  print_outcome(arguments, fmt::format(R"({{"match":"{}","finished":true}})", id),
                fmt::format("Match {} is over: {}.", id,
                            arguments.role.empty() ? "a draw" : arguments.role + " wins"));
}

Parameter store_parameter(HostArguments& arguments) {
  return {.name = "--db",
          .into = &arguments.db,
          .help = "By default, the store that `serve` uses",
          .value = "FILE"};
}

Parameter reason_parameter(HostArguments& arguments) {
  return {.name = "--reason",
          .into = &arguments.reason,
          .help = "Told to everyone in the match",
          .value = "TEXT"};
}

// Puts `MATCH` first, and the server and its key last.
std::vector<Parameter> on_live_match(HostArguments& arguments, std::vector<Parameter> parameters) {
  arguments.server = kDefaultServer;
  parameters.insert(parameters.begin(), {.name = "MATCH",
                                         .into = &arguments.match,
                                         .help = "Its id, or one of its links",
                                         .required = true});
  parameters.push_back(
      {.name = "--server", .into = &arguments.server, .help = "Where it is", .value = "URL"});
  parameters.push_back(json_flag(&arguments.json));
  return arguments.host_key.added_to(std::move(parameters));
}

}  // namespace

Command import_command() {
  const auto arguments = std::make_shared<HostArguments>();
  return {.name = "import",
          .summary = "Verify a match file, and add it to a store or a running server",
          .parameters = arguments->host_key.added_to(
              {match_file_parameter(&arguments->file),
               store_parameter(*arguments),
               {.name = "--server",
                .into = &arguments->server,
                .help = "Send it to this server instead, with its host key",
                .value = "URL",
                .excludes = "--db"},
               json_flag(&arguments->json)}),
          .run = [arguments] { import_file(*arguments); }};
}

Command backup_command() {
  const auto arguments = std::make_shared<HostArguments>();
  return {.name = "backup",
          .summary = "Copy a store, even while matches are being played",
          .parameters = {{.name = "FILE",
                          .into = &arguments->file,
                          .help = "The copy; it may replace an earlier one",
                          .required = true},
                         store_parameter(*arguments),
                         json_flag(&arguments->json)},
          .run = [arguments] { back_up_store(*arguments); }};
}

Command delete_command() {
  const auto arguments = std::make_shared<HostArguments>();
  return {.name = "delete",
          .summary = "Remove a match from your server, for good",
          .parameters = on_live_match(*arguments, {}),
          .run = [arguments] { delete_from_server(*arguments); }};
}

Command reseat_command() {
  const auto arguments = std::make_shared<HostArguments>();
  return {.name = "reseat",
          .summary = "Give a seat on your server a new link, and cancel the old",
          .parameters = on_live_match(
              *arguments, {{.name = "ROLE",
                            .into = &arguments->role,
                            .help = "Whose seat: red, blue, umpire, or one player such as red2",
                            .required = true},
                           reason_parameter(*arguments)}),
          .run = [arguments] { reseat_on_server(*arguments); }};
}

Command end_command() {
  const auto arguments = std::make_shared<HostArguments>();
  return {.name = "end",
          .summary = "End a match on your server",
          .parameters = on_live_match(*arguments, {{.name = "--winner",
                                                    .into = &arguments->role,
                                                    .help = "Left out, it is a draw",
                                                    .choices = {"red", "blue"}},
                                                   reason_parameter(*arguments)}),
          .run = [arguments] { end_on_server(*arguments); }};
}

}  // namespace garrison::cli
