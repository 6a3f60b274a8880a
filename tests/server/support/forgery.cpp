#include "tests/server/support/forgery.h"

#include <utility>

#include "persistence/match_file.h"
#include "persistence/seal.h"

namespace garrison::server {

std::string forged(const FiledLog& log) {
  pb::Sealed sealed = persistence::seal(log.header);
  std::string file = persistence::match_file_start(sealed.SerializeAsString());
  for (pb::Entry entry : log.entries) {
    entry.set_previous(sealed.hash());
    sealed = persistence::seal(entry);
    file += persistence::match_file_entry(sealed.SerializeAsString());
  }
  return file + persistence::match_file_end(file);
}

FiledLog with_every_update(FiledLog log, const std::function<void(pb::Update&)>& change) {
  for (pb::Entry& entry : log.entries) {
    for (pb::Fragment& fragment : *entry.mutable_fragments()) {
      pb::Update update;
      if (!update.ParseFromString(fragment.fields())) continue;
      change(update);
      fragment.set_fields(update.SerializeAsString());
    }
  }
  return log;
}

FiledLog with_scenario(FiledLog log, const pb::Scenario& scenario) {
  *log.header.mutable_scenario() = scenario;
  return with_every_update(std::move(log), [&scenario](pb::Update& update) {
    if (update.view().has_scenario()) *update.mutable_view()->mutable_scenario() = scenario;
  });
}

}  // namespace garrison::server
