#include "server/lobby/host_requests.h"

#include <memory>
#include <utility>

#include "server/archive/match_files.h"
#include "server/jobs/store_jobs.h"

namespace garrison::server {
namespace {

pb::ServerMessage imported_message(const std::string& match, bool is_new) {
  pb::ServerMessage answer;
  answer.mutable_match_imported()->set_match(match);
  answer.mutable_match_imported()->set_is_new(is_new);
  return answer;
}

void store_import(persistence::Store& store, const RequestPtr& request, persistence::Write write) {
  const auto answer = [request, id = write.match](const persistence::WriteFailure& failure) {
    if (failure) {
      log_error("match {} could not be imported: {}", id, *failure);
      request->answer(not_confirmed());
    } else {
      log_info("match {} is imported", id);
      request->answer(imported_message(id, /*is_new=*/true));
    }
  };
  store.write(std::move(write), answer);
}

void store_unless_known(persistence::Store& store, const RequestPtr& request, Import verified) {
  const auto import = std::make_shared<Import>(std::move(verified));
  read_store(
      store, "the archive",
      [import](persistence::Reader& reader) { return is_new_to(reader, *import); },
      [&store, request, import](const Result<bool>& is_new) {
        if (!is_new) {
          request->answer(Refused(is_new.error()));
        } else if (*is_new) {
          store_import(store, request, std::move(import->write));
        } else {
          request->answer(imported_message(import->write.match, /*is_new=*/false));
        }
      });
}

}  // namespace

Result<> import_page(MatchRegistry& matches, const RequestPtr& request, std::string& upload) {
  const pb::ImportMatch& page = request->message().import_match();
  if (upload.size() + page.content().size() > limits::kImportBytes) {
    std::string().swap(upload);
    return refuse(pb::Refusal::CODE_LIMIT, "a running server imports files of {} MiB at most",
                  limits::kImportBytes / limits::kKiB / limits::kKiB);
  }
  upload += page.content();
  if (!page.last()) {
    request->answer(done_message());
    return {};
  }
  matches.background_jobs().run(
      "an import", [file = std::exchange(upload, {})] { return verify_for_import(file); },
      [&matches, request](Result<Import> import) {
        import ? store_unless_known(matches.environment().store, request, std::move(*import))
               : request->answer(Refused(import.error()));
      });
  return {};
}

// The match is not loaded, for it may be too damaged to be.
void delete_match(MatchRegistry& matches, Reviews& reviews, const RequestPtr& request) {
  const std::string& id = request->message().delete_match().match();
  const auto answer = [&reviews, request, id](const Result<>& erased) {
    if (erased) {
      reviews.forget(id);
      log_info("match {} is deleted by the host", id);
    }
    request->answer(erased.map(done_message));
  };
  read_store(
      matches.environment().store, "the match to delete",
      [id](persistence::Reader& reader) { return reader.find(id) ? Result<>{} : no_such_match(); },
      [&matches, request, id, answer](const Result<>& found) {
        found ? matches.erase({.match = id, .erase = persistence::Write::Erase::kAlways}, answer)
              : answer(found);
      });
}

}  // namespace garrison::server
