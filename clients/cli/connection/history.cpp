#include "clients/cli/connection/history.h"

namespace garrison::cli {

Result<std::vector<pb::Update>> whole_history(const pb::ReadHistory& read, const Ask& ask) {
  pb::ClientMessage request;
  *request.mutable_read_history() = read;
  std::vector<pb::Update> updates;
  while (true) {
    const pb::ServerMessage answer = ask(request);
    if (answer.has_refusal()) return Refused(answer.refusal());
    const pb::History& page = answer.history();
    updates.insert(updates.end(), page.updates().begin(), page.updates().end());
    if (page.updates().empty() || updates.size() >= page.last_seq()) return updates;
    request.mutable_read_history()->set_after_seq(updates.back().seq());
  }
}

}  // namespace garrison::cli
