#pragma once

#include <optional>
#include <span>
#include <vector>

// Finding room for a map's labels. Lengths are the drawing's, with y running down.
namespace garrison::server {

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  // `x` and `y` are the middle.
  [[nodiscard]] double area_shared_with(const Box& other) const;
};

class LabelPlacer {
 public:
  struct Wish {
    // What the label names.
    Box subject;
    double width = 0;
    double height = 0;
    // Whether it may lie on its subject, and if so how far below the middle it would best be.
    std::optional<double> inside;
    // The widest gap that may part the two.
    double reach = 0;
  };
  struct Spot {
    Box box;
    double gap = 0;
    // It grows with the gap, and with how much of other buildings the label would cover.
    double cost = 0;
  };

  LabelPlacer(double width, double height) : frame_{width / 2, height / 2, width, height} {}

  // No label will touch this.
  void forbid(const Box& box) { forbidden_.push_back(box); }
  // A label that lies on this, and does not name it, misleads.
  void discourage(const Box& box) { discouraged_.push_back(box); }

  // The best spot within the frame that touches nothing forbidden, if there is one.
  [[nodiscard]] std::optional<Spot> best_spot(const Wish& wish) const;

 private:
  [[nodiscard]] bool is_free(const Box& box) const;
  [[nodiscard]] double confusion(const Box& box, const Box& subject) const;

  Box frame_;
  std::vector<Box> forbidden_;
  std::vector<Box> discouraged_;
};

}  // namespace garrison::server
