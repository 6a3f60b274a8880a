#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "clients/cli/command_line/command.h"
#include "garrison/v1/wire.pb.h"
#include "server/links/link.h"
#include "server/match_log/updates.h"

namespace garrison::cli {

// Where a match is read from: a store, a server or a match file. Each function throws as `fail`
// does.
class MatchSource {
 public:
  virtual ~MatchSource() = default;

  // Every update that the role was sent.
  virtual std::vector<pb::Update> updates(const std::string& match, Role role,
                                          server::Detail detail) = 0;
  virtual std::string match_file(const std::string& match) = 0;
};

// The arguments that say which match, and where.
struct MatchLocation {
  // An id, a link or a file's name; `open` and `take_link` leave a link's id here.
  std::string match;
  std::string db;
  std::string server;
  std::optional<server::Link> link;

  // Returns the parameters, followed by `--db` and `--server`.
  std::vector<Parameter> added_to(std::vector<Parameter> parameters);
  // Returns `MATCH`, the parameters, `--db` and `--server`.
  std::vector<Parameter> added_with_match_to(std::vector<Parameter> parameters);

  // If `match` is a link, takes the id and, unless told otherwise, the server from it.
  void take_link();
  // The match file or store that `open` reads; empty if it asks a server.
  std::filesystem::path file_to_read();
  std::unique_ptr<MatchSource> open();
  // The best secret at hand, from the link or the key store, to open the match on `server`.
  [[nodiscard]] std::string key_for(Role role) const;
};

// The choices for `--as`.
std::vector<std::string> role_names();
// `--db`, or else the store that `serve` would use.
std::filesystem::path store_named(const std::string& db);
std::string read_match_file(const std::string& file);

}  // namespace garrison::cli
