#include "base/result.h"

namespace garrison {

Refused refusal(pb::Refusal::Code code, std::string_view rule, std::string_view sentence) {
  pb::Refusal refusal;
  refusal.set_code(code);
  refusal.set_rule(std::string(rule));
  refusal.set_text(rule.empty() ? std::string(sentence) : fmt::format("{}: {}", rule, sentence));
  return Refused(std::move(refusal));
}

}  // namespace garrison
