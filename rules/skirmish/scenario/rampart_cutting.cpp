#include "rules/skirmish/scenario/rampart_cutting.h"

#include <algorithm>

namespace garrison::skirmish {
namespace {

// Nobody can pass through a gap this narrow, so it needs no section.
constexpr Length kShortestPiece = kHalfInch;

// Cuts one leg of the path. Lengths are measured from the leg's first point.
class LegCutter {
 public:
  LegCutter(const RampartLine& line, std::size_t leg, std::vector<RampartPiece>& pieces)
      : line_(line), leg_(leg), from_(line.path[leg - 1]), to_(line.path[leg]), pieces_(pieces) {}

  void cut(const std::vector<Abutment>& standing) {
    const Length length = distance(from_, to_);
    const int turn_before = turn_at(leg_ - 1);
    const int turn_after = turn_at(leg_);
    // At a square corner the leg before fills it. At any other both reach to its outer point.
    const Length start = turn_before == kQuarterTurn ? line_.width / 2 : -overshoot(turn_before);
    const Length end = length + overshoot(turn_after);
    // A gate's mouth must be clear of the next leg.
    clear_ = {overshoot(turn_before), length - overshoot(turn_after)};

    std::vector<std::pair<Stretch, std::uint32_t>> taken;
    for (const Abutment& each : standing) {
      if (const auto inside = stretch_inside(at(start), at(end), each.shape))
        taken.emplace_back(Stretch{start + inside->from, start + inside->to}, each.section);
    }
    std::ranges::sort(taken, {}, [](const auto& each) { return each.first.from; });
    taken.emplace_back(Stretch{end, end}, 0);
    Length free_from = start;
    std::uint32_t before = 0;
    for (const auto& [stretch, section] : taken) {
      if (stretch.from - free_from >= kShortestPiece) {
        const std::size_t first = pieces_.size();
        cut_round_gates({free_from, stretch.from});
        pieces_[first].section_before = before;
        pieces_.back().section_after = section;
      }
      free_from = std::max(free_from, stretch.to);
      before = section;
    }
  }

 private:
  // How far the path turns at one of its points; 0 at a free end.
  [[nodiscard]] int turn_at(std::size_t point) const {
    const std::vector<Point>& path = line_.path;
    const std::size_t last = path.size() - 1;
    if ((point == 0 || point == last) && !line_.is_closed()) return 0;
    return angle_between(bearing(path[point == 0 ? last - 1 : point - 1], path[point]),
                         bearing(path[point], path[point == last ? 1 : point + 1]));
  }

  // From a bend to the level of its outer point: half the width, times the tangent of half the
  // turn.
  [[nodiscard]] Length overshoot(int turn) const {
    if (turn >= kQuarterTurn) return line_.width / 2;
    const Point slope = step({}, turn / 2, inches(10));
    return line_.width * slope.x / (2 * slope.y);
  }

  [[nodiscard]] Point at(Length length) const { return along(from_, to_, length); }

  void cut_round_gates(Stretch free) {
    std::vector<std::pair<Length, std::size_t>> gates;
    for (std::size_t gate = 0; gate < line_.gates.size(); ++gate) {
      const Length middle = distance(from_, line_.gates[gate]);
      const bool on_this_leg =
          middle + distance(line_.gates[gate], to_) <= distance(from_, to_) + kRounding * 2;
      if (on_this_leg && middle >= free.from && middle <= free.to) gates.emplace_back(middle, gate);
    }
    std::ranges::sort(gates);
    for (const auto& [wanted, gate] : gates) {
      const Length least = std::max(free.from, clear_.from);
      const Length most = std::min(free.to, clear_.to) - line_.gate_length;
      const bool is_cut_already =
          std::ranges::count(pieces_, std::optional(gate), &RampartPiece::gate) > 0;
      if (least > most || is_cut_already) continue;
      Stretch own{std::clamp(wanted - line_.gate_length / 2, least, most), {}};
      if (own.from - free.from < kShortestPiece) own.from = free.from;
      own.to = own.from + line_.gate_length;
      if (free.to - own.to < kShortestPiece) own.to = free.to;
      cut_evenly({free.from, own.from});
      add(own).gate = gate;
      free.from = own.to;
    }
    cut_evenly(free);
  }

  void cut_evenly(Stretch stretch) {
    const int most = line_.longest_section.hundredths;
    const int count = (stretch.length().hundredths + most - 1) / most;
    for (int piece = 0; piece < count; ++piece) {
      add({stretch.from + stretch.length() * piece / count,
           stretch.from + stretch.length() * (piece + 1) / count});
    }
  }

  RampartPiece& add(Stretch stretch) {
    const int outward =
        bearing(from_, to_) + (line_.inside_is_on_the_right ? -kQuarterTurn : kQuarterTurn);
    RampartPiece piece{.rect = {at((stretch.from + stretch.to) / 2), stretch.length(), line_.width,
                                normal_angle(outward)}};
    if (!line_.inside_is_on_the_right) std::swap(piece.first_face, piece.last_face);
    return pieces_.emplace_back(piece);
  }

  const RampartLine& line_;
  std::size_t leg_;
  Point from_;
  Point to_;
  Stretch clear_;
  std::vector<RampartPiece>& pieces_;
};

}  // namespace

std::vector<RampartPiece> cut_rampart(const RampartLine& line,
                                      const std::vector<Abutment>& standing) {
  std::vector<RampartPiece> pieces;
  for (std::size_t leg = 1; leg < line.path.size(); ++leg)
    LegCutter(line, leg, pieces).cut(standing);
  return pieces;
}

}  // namespace garrison::skirmish
