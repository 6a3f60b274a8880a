#pragma once

#include <string>
#include <string_view>

#include "clients/cli/orders/order_reader.h"

namespace garrison::cli {

// Writes the phrases that `OrderReader` reads.
class OrderWriter {
 public:
  enum class Spelling : bool { kNames, kTags };

  OrderWriter(std::string_view verb, const View& seen, Spelling spelling)
      : view(seen), line_(verb), spelling_(spelling) {}

  [[nodiscard]] const std::string& line() const { return line_; }

  OrderWriter& word(std::string_view word);
  OrderWriter& number(std::uint32_t number) { return word(std::to_string(number)); }
  // Begins an item of a list: after `opener` for the first, and after a comma for the rest.
  OrderWriter& item(std::string_view opener = ":");

  // Writes the name or the tag of the candidate with that id, according to the spelling.
  OrderWriter& name(const Candidates& candidates, std::uint32_t id);
  // Writes the tag, whatever the spelling.
  OrderWriter& tag(const Candidates& candidates, std::uint32_t id);

  OrderWriter& part(std::uint32_t id);
  OrderWriter& unit(std::uint32_t id);
  // These write troops by name, for an order in which their tag could be mistaken.
  OrderWriter& named_part(std::uint32_t id);
  OrderWriter& named_unit(std::uint32_t id);
  OrderWriter& section(std::uint32_t id);
  OrderWriter& target(const pb::Target& target);
  // Writes nothing if the face is left out.
  OrderWriter& face(std::string_view preposition, pb::Face face, const Rect& of);
  OrderWriter& point(const pb::Point& point);

  const View& view;

 private:
  std::string line_;
  Spelling spelling_;
  bool in_list_ = false;
};

}  // namespace garrison::cli
