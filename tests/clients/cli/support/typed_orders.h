#pragma once

#include <algorithm>
#include <string>

#include "clients/cli/orders/order_form.h"
#include "tests/clients/cli/support/local_match.h"

namespace garrison::cli {

// What the awaited side means by a line. Throws `ParseError`.
inline pb::Order order_typed(LocalMatch& match, const std::string& line,
                             PartId chosen = PartId::kNone) {
  const View view = match.view();
  const std::vector<OrderForm>& forms = match.rule_set().order_forms;
  Words words(line);
  const auto form = std::ranges::find(forms, words.peek(), &OrderForm::verb);
  if (form == forms.end()) throw ParseError("no such verb: " + line);
  words.skip();
  return read_order(*form, words, view, chosen, match);
}

// The order as the menu would show it to the awaited side.
inline std::string line_for(const LocalMatch& match, const pb::Order& order) {
  return typed_form(order, match.view(), match.rule_set().order_forms);
}

inline std::string complaint_about(LocalMatch& match, const std::string& line) {
  try {
    return "understood as " + order_typed(match, line).ShortDebugString();
  } catch (const ParseError& complaint) {
    return complaint.what();
  }
}

}  // namespace garrison::cli
