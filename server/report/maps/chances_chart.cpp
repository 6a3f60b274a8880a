#include "server/report/maps/chances_chart.h"

#include <algorithm>

#include "server/report/maps/lettering.h"
#include "server/report/maps/palette.h"

namespace garrison::server {
namespace {

// It is about as wide as a phone, so that its letters are not shrunk there.
class ChancesPlot {
 public:
  explicit ChancesPlot(const pb::Review& review) : review_(review) {}

  Drawing draw(const BySide<std::string>& names) && {
    svg_.add(R"(<rect width="{}" height="{}" fill="{}"/>)", kWidth, kHeight, palette::kPaper);
    for (const Side side : kSides) draw_share(side);
    draw_scale();
    draw_turns();
    double free_from = 0;
    int number = 0;
    for (const pb::Review::TurningPoint& point : review_.turning_points())
      free_from = draw_turning_point(point, ++number, free_from);
    for (const Side side : kSides) draw_name(names[side], side);
    return {kWidth, kHeight, std::move(svg_)};
  }

 private:
  static constexpr int kWidth = 420;
  static constexpr int kHeight = 250;
  static constexpr double kLeft = 42;
  static constexpr double kRight = kWidth - kLeft;
  static constexpr double kTop = 30;
  static constexpr double kBottom = kHeight - 26;

  [[nodiscard]] double x_of(const pb::Review::Moment& moment) const {
    const auto& all = review_.moments();
    const auto found =
        std::ranges::lower_bound(all, moment.umpire_seq(), {}, &pb::Review::Moment::umpire_seq);
    return kLeft + ((kRight - kLeft) * static_cast<double>(found - all.begin()) / (all.size() - 1));
  }
  static double y_of(double share) { return kBottom - ((kBottom - kTop) * share); }

  void draw_share(Side side) {
    Markup edge;
    for (const pb::Review::Moment& moment : review_.moments())
      edge.add("{:.1f},{:.1f} ", x_of(moment),
               y_of(side == kRed ? moment.red() : 1 - moment.blue()));
    const double base = side == kRed ? kBottom : kTop;
    svg_.add(R"(<polygon fill="{}" points=")", palette::pale(side))
        .append(edge)
        .add(R"({},{} {},{}"/>)", kRight, base, kLeft, base);
    svg_.add(R"(<polyline fill="none" stroke="{}" stroke-width="2" stroke-linejoin="round" )"
             R"(points=")",
             palette::of(side))
        .append(edge)
        .add(R"("/>)");
  }

  void draw_rule(double x1, double y1, double x2, double y2) {
    svg_.add(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-opacity=".25"/>)", x1, y1,
             x2, y2, palette::kInk);
  }

  // Red's runs up the left, and blue's down the right.
  void draw_scale() {
    for (const int percent : {0, 50, 100}) {
      const double y = y_of(percent / 100.0);
      const Lettering red{fmt::format("{}%", percent), Lettering::Style::kPlace, kRed};
      const Lettering blue{fmt::format("{}%", 100 - percent), Lettering::Style::kPlace, kBlue};
      draw_rule(kLeft, y, kRight, y);
      svg_.append(red.drawn_at(kLeft - 4 - (red.width() / 2), y));
      svg_.append(blue.drawn_at(kRight + 4 + (blue.width() / 2), y));
    }
  }

  // Each number stands at the start of its turn.
  void draw_turns() {
    const Lettering heading{"Turn"};
    constexpr double kY = kBottom + 14;
    svg_.append(heading.drawn_at(kLeft - 8 - (heading.width() / 2), kY));
    std::uint32_t turn = 0;
    double free_from = 0;
    for (const pb::Review::Moment& moment : review_.moments()) {
      if (std::exchange(turn, moment.turn()) == moment.turn()) continue;
      const double x = x_of(moment);
      const Lettering number{std::to_string(turn)};
      if (x - (number.width() / 2) < free_from) continue;
      draw_rule(x, kTop, x, kBottom + 4);
      svg_.append(number.drawn_at(x, kY));
      free_from = x + (number.width() / 2) + 4;
    }
  }

  // Returns where its number ends.
  double draw_turning_point(const pb::Review::TurningPoint& point, int number, double free_from) {
    const double from = x_of(point.before());
    const double to = x_of(point.after());
    svg_.add(R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="{}" fill="{}" opacity=".35"/>)",
             from, kTop, to - from, kBottom - kTop, palette::kGold);
    const Lettering badge{std::to_string(number), Lettering::Style::kFightNumber};
    const double x = std::max((from + to) / 2, free_from + (badge.width() / 2));
    svg_.append(badge.drawn_at(std::min(x, kWidth - (badge.width() / 2)), kTop - 14));
    return x + (badge.width() / 2);
  }

  void draw_name(const std::string& whole, Side side) {
    constexpr std::size_t kLongest = 24;
    const Lettering name{shortened(whole, kLongest), Lettering::Style::kTroops, side};
    svg_.append(
        name.drawn_at(kLeft + 6 + (name.width() / 2), side == kRed ? kBottom - 14 : kTop + 14));
  }

  const pb::Review& review_;
  Markup svg_;
};

}  // namespace

Drawing chances_chart(const pb::Review& review, const BySide<std::string>& names) {
  return review.moments_size() < 2 ? Drawing{} : ChancesPlot(review).draw(names);
}

}  // namespace garrison::server
