#pragma once

#include <memory>
#include <string>
#include <vector>

#include "clients/cli/command_line.h"
#include "garrison/v1/wire.pb.h"
#include "server/link.h"

namespace garrison::cli {

// Where matches are read from: a store's file, or a server. Its functions throw as `fail` does.
class Shelf {
 public:
  virtual ~Shelf() = default;

  virtual pb::MatchList matches(const std::string& page) = 0;
  // All that the role was sent.
  virtual std::vector<pb::Update> updates(const std::string& match, Role role) = 0;
};

// `--db FILE` or `--server URL`; with neither, the store that `serve` uses by default.
struct ShelfChoice {
  std::string db;
  std::string server;
  // Opens a match in play to its role, as do the links kept in the keyring.
  std::optional<server::Link> link;

  // Adds the two options.
  std::vector<Parameter> after(std::vector<Parameter> parameters);
  [[nodiscard]] std::unique_ptr<Shelf> open() const;
};

}  // namespace garrison::cli
