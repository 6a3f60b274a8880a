#include "clients/cli/orders/order_form.h"

#include <google/protobuf/util/message_differencer.h>

#include <algorithm>

namespace garrison::cli {
namespace {

class NoAdvice final : public AdviceSource {
 public:
  pb::Options options(PartId /*part*/, std::uint32_t /*draw*/) override { return {}; }
  pb::Preview preview(const pb::Order& /*order*/) override { return {}; }
};

bool reads_back(const OrderForm& form, const std::string& line, const View& view,
                const pb::Order& order) {
  Words words(line);
  words.skip();
  NoAdvice none;
  try {
    return same_message(read_order(form, words, view, PartId::kNone, none), order);
  } catch (const ParseError&) {
    return false;
  }
}

}  // namespace

const OrderForm* form_of(const pb::Order& order, std::span<const OrderForm> forms) {
  const auto found = std::ranges::find_if(forms, [&order](const OrderForm& form) {
    return form.kind == order.kind_case() && (form.suits == nullptr || form.suits(order));
  });
  return found != forms.end() ? &*found : nullptr;
}

pb::Order read_order(const OrderForm& form, const Words& words, const View& view, PartId chosen,
                     AdviceSource& advice) {
  return words.read_some_way([&](Words& way) {
    // In "attack guard", what looked like the side's Guards may have been the Guardhouse.
    const auto subject =
        way.choose(2) == 0 ? OrderReader::Subject::kMayBeNamed : OrderReader::Subject::kLeftOut;
    OrderReader reader(way, view, chosen, advice, subject);
    pb::Order order = form.read(reader);
    reader.words.finish();
    return order;
  });
}

std::string typed_form(const pb::Order& order, const View& view, std::span<const OrderForm> forms) {
  const OrderForm* form = form_of(order, forms);
  if (form == nullptr) return "";
  const auto spelt = [&](OrderWriter::Spelling spelling) {
    OrderWriter writer(form->verb, view, spelling);
    form->write(writer, order);
    return writer.line();
  };
  // Names are easier to read, but a scenario may use any; tags are always clear.
  const std::string named = spelt(OrderWriter::Spelling::kNames);
  return reads_back(*form, named, view, order) ? named : spelt(OrderWriter::Spelling::kTags);
}

bool same_message(const google::protobuf::Message& a, const google::protobuf::Message& b) {
  return google::protobuf::util::MessageDifferencer::Equals(a, b);
}

}  // namespace garrison::cli
