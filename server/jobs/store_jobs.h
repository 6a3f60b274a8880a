#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include "base/result.h"
#include "persistence/store.h"
#include "proto/limits.h"
#include "server/links/link.h"
#include "server/match_log/match_log.h"
#include "server/monitoring/logging.h"

namespace garrison::server {

// Runs `job(reader)` off the network thread, and then `done(result)` on it. The job returns a
// Result; if it throws, that is logged under `subject` and becomes a refusal. Jobs on one subject
// and for one role, or for none, take turns, and hold up no others.
template <typename Job, typename Done>
void read_store(persistence::Store& store, const std::string& subject, Job job, Done done,
                Role for_role = pb::ROLE_UNSPECIFIED) {
  using Outcome = std::invoke_result_t<Job, persistence::Reader&>;
  auto outcome = std::make_shared<std::optional<Outcome>>();
  store.read(
      fmt::format("{} for {}", subject, static_cast<int>(for_role)),
      [outcome, subject, job = std::move(job)](persistence::Reader& reader) {
        try {
          outcome->emplace(job(reader));
        } catch (const LaterRelease& later) {
          outcome->emplace(later.refusal());
        } catch (const std::exception& error) {
          log_error("{} could not be read: {}", subject, error.what());
          outcome->emplace(refuse(pb::Refusal::CODE_UNAVAILABLE,
                                  "{} could not be read; the server's log says why", subject));
        }
      },
      [outcome, done = std::move(done)] { done(std::move(*outcome).value()); });
}

// As `read_store`, for a job on one match's log. `id` may have come from a client.
template <typename Job, typename Done>
void read_log(persistence::Store& store, const std::string& id, Job job, Done done,
              Role for_role = pb::ROLE_UNSPECIFIED) {
  read_store(
      store, is_token(id) ? "match " + id.substr(0, limits::kNameCharacters) : "a match",
      [id, job = std::move(job)](persistence::Reader& reader) {
        return MatchLog::find(reader, id).and_then(job);
      },
      std::move(done), for_role);
}

}  // namespace garrison::server
