#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "clients/cli/orders/adviser.h"
#include "clients/cli/orders/words.h"
#include "rules/table/view.h"

// Orders as they are typed.
namespace garrison::cli {

class OrderReader;
class OrderWriter;

struct OrderForm {
  std::string_view verb;
  pb::Order::KindCase kind = pb::Order::KIND_NOT_SET;
  // What follows the verb; a line for each way of putting it.
  std::string_view usage;
  std::string_view help;
  std::string_view example;
  pb::Order (*read)(OrderReader&) = nullptr;
  // Writes what follows the verb.
  void (*write)(OrderWriter&, const pb::Order&) = nullptr;
  // For a kind of order that has several verbs: whether this is the one.
  bool (*suits)(const pb::Order&) = nullptr;
};

// Those of the table's rule set.
std::vector<OrderForm> order_forms(const Table& table);

// Reads what follows the verb. The troops who are to act may be left out if they are `chosen`, and
// whatever else is left out is taken from the adviser's suggestions. Throws `Unclear`.
pb::Order read_order(const OrderForm& form, const Words& words, const View& view, PartId chosen,
                     Adviser& adviser);

// A line that reads back as the same order. Empty for a kind of order that is newer than we are.
std::string typed_form(const pb::Order& order, const View& view);

// Orders and their parts hold no maps, so within one process equal ones encode alike.
inline bool same_message(const google::protobuf::Message& a, const google::protobuf::Message& b) {
  return a.SerializeAsString() == b.SerializeAsString();
}

}  // namespace garrison::cli
