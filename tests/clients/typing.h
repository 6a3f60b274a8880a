#pragma once

#include <algorithm>
#include <string>

#include "clients/cli/orders/forms.h"
#include "tests/clients/local_match.h"

namespace garrison::cli {

// What the awaited side means by a line. Throws `Unclear`.
inline pb::Order order_typed(LocalMatch& match, const std::string& line,
                             PartId chosen = PartId::kNone) {
  const View view = match.view();
  const std::vector<OrderForm> forms = order_forms(view.table());
  Words words(line);
  const auto form = std::ranges::find(forms, words.peek(), &OrderForm::verb);
  if (form == forms.end()) throw Unclear("no such verb: " + line);
  words.skip();
  return read_order(*form, words, view, chosen, match);
}

inline std::string complaint_about(LocalMatch& match, const std::string& line) {
  try {
    return "understood as " + order_typed(match, line).ShortDebugString();
  } catch (const Unclear& complaint) {
    return complaint.what();
  }
}

}  // namespace garrison::cli
