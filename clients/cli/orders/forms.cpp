#include "clients/cli/orders/forms.h"

#include <algorithm>

#include "clients/cli/display/labels.h"
#include "clients/cli/orders/order_writer.h"
#include "clients/cli/orders/rule_set_forms.h"

namespace garrison::cli {
namespace {

class NoAdvice final : public Adviser {
 public:
  pb::Options options(PartId /*part*/, std::uint32_t /*draw*/) override { return {}; }
  pb::Preview preview(const pb::Order& /*order*/) override { return {}; }
};

pb::Order read_whole(const OrderForm& form, OrderReader& reader) {
  pb::Order order = form.read(reader);
  reader.words.finish();
  return order;
}

bool reads_back(const OrderForm& form, const std::string& line, const View& view,
                const pb::Order& order) {
  Words words(line);
  words.skip();
  NoAdvice none;
  try {
    return same_message(read_order(form, words, view, PartId::kNone, none), order);
  } catch (const Unclear&) {
    return false;
  }
}

}  // namespace

std::vector<OrderForm> order_forms(const Table& table) {
  std::vector<OrderForm> forms;
  const auto add = [&forms](const std::vector<OrderForm>& more) {
    forms.insert(forms.end(), more.begin(), more.end());
  };
  add(marching_forms(is_skirmish(table)));
  if (is_skirmish(table)) {
    add(skirmish_forms());
    add(assault_forms());
  } else {
    add(brigade_forms());
  }
  add(closing_forms());
  return forms;
}

pb::Order read_order(const OrderForm& form, const Words& words, const View& view, PartId chosen,
                     Adviser& adviser) {
  OrderReader reader(words, view, chosen, adviser, OrderReader::Subject::kMayBeNamed);
  try {
    return read_whole(form, reader);
  } catch (const Unclear& first) {
    // In "attack guard", what looked like our Guards may have been the Guardhouse.
    OrderReader again(words, view, chosen, adviser, OrderReader::Subject::kLeftOut);
    try {
      return read_whole(form, again);
    } catch (const Unclear&) {
      throw Unclear(first.what());
    }
  }
}

std::string typed_form(const pb::Order& order, const View& view) {
  for (const OrderForm& form : order_forms(view.table())) {
    if (form.kind != order.kind_case() || (form.suits != nullptr && !form.suits(order))) continue;
    const auto spelt = [&](OrderWriter::Spelling spelling) {
      OrderWriter writer(form.verb, view, spelling);
      form.write(writer, order);
      return writer.line();
    };
    // Names are easier to read, but a scenario may use any; tags are always clear.
    const std::string named = spelt(OrderWriter::Spelling::kNames);
    return reads_back(form, named, view, order) ? named : spelt(OrderWriter::Spelling::kTags);
  }
  return "";
}

}  // namespace garrison::cli
