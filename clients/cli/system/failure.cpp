#include "clients/cli/system/failure.h"

namespace garrison::cli {

void fail(const pb::Refusal& refusal) {
  switch (refusal.code()) {
    case pb::Refusal::CODE_MALFORMED:
    case pb::Refusal::CODE_NOT_FOUND:
    case pb::Refusal::CODE_WRONG_LINK:
    case pb::Refusal::CODE_BAD_SCENARIO:
      throw BadInput(refusal.text());
    default:
      throw Failure(refusal.text());
  }
}

}  // namespace garrison::cli
