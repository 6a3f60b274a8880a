#include "rules/simulation/balance.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace garrison {
namespace {

// Merges rows with the same key, keeping the list in order of key.
template <typename Row, typename Key, typename Add>
void add_rows(google::protobuf::RepeatedPtrField<Row>& total,
              const google::protobuf::RepeatedPtrField<Row>& more, Key key, Add add) {
  for (const Row& row : more) {
    const auto place = std::partition_point(
        total.begin(), total.end(), [&](const Row& other) { return key(other) < key(row); });
    if (place != total.end() && key(*place) == key(row)) {
      add(*place, row);
    } else {
      const auto index = place - total.begin();
      *total.Add() = row;
      std::rotate(total.pointer_begin() + index, total.pointer_end() - 1, total.pointer_end());
    }
  }
}

}  // namespace

void add_to(pb::Balance& total, const pb::Balance& more) {
  total.set_games(total.games() + more.games());
  total.set_red(total.red() + more.red());
  total.set_blue(total.blue() + more.blue());
  total.set_draws(total.draws() + more.draws());
  total.set_toll_square(std::max(total.toll_square(), more.toll_square()));
  add_rows(
      *total.mutable_units(), more.units(), [](const auto& row) { return row.unit(); },
      [](auto& sum, const auto& row) {
        sum.set_lost(sum.lost() + row.lost());
        sum.set_casualties(sum.casualties() + row.casualties());
      });
  add_rows(
      *total.mutable_sections(), more.sections(), [](const auto& row) { return row.section(); },
      [](auto& sum, const auto& row) {
        sum.set_changed_hands(sum.changed_hands() + row.changed_hands());
        sum.set_red_at_end(sum.red_at_end() + row.red_at_end());
        sum.set_blue_at_end(sum.blue_at_end() + row.blue_at_end());
      });
  add_rows(
      *total.mutable_assaults(), more.assaults(), [](const auto& row) { return row.kind(); },
      [](auto& sum, const auto& row) {
        sum.set_made(sum.made() + row.made());
        sum.set_succeeded(sum.succeeded() + row.succeeded());
      });
  add_rows(
      *total.mutable_tolls(), more.tolls(),
      [](const auto& row) { return std::pair(row.centre().x(), row.centre().y()); },
      [](auto& sum, const auto& row) {
        sum.set_red(sum.red() + row.red());
        sum.set_blue(sum.blue() + row.blue());
      });
}

Interval confidence_interval(std::uint32_t successes, std::uint32_t trials) {
  if (trials == 0) return {};
  constexpr double kZ = 1.959964;
  const double share = static_cast<double>(successes) / trials;
  const double spread = kZ * kZ / trials;
  const double middle = (share + spread / 2) / (1 + spread);
  const double half = std::sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread);
  return {successes == 0 ? 0 : middle - half, successes == trials ? 1 : middle + half};
}

}  // namespace garrison
