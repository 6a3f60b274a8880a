#include "base/thread_pool.h"

#include <gmock/gmock.h>

#include <latch>

namespace garrison {
namespace {

TEST(ThreadPool, ALaneThatIsStuckHoldsOneThreadAndKeepsItsOrder) {
  std::latch other_lane_done(1);
  std::vector<int> order;
  {
    ThreadPool pool(2);
    for (int job = 0; job < 3; ++job) {
      pool.add("slow", [&, job](std::size_t) {
        other_lane_done.wait();
        order.push_back(job);
      });
    }
    pool.add("quick", [&](std::size_t) { other_lane_done.count_down(); });
  }
  EXPECT_THAT(order, testing::ElementsAre(0, 1, 2));
}

TEST(ThreadPool, LanesTakeTurns) {
  std::latch all_added(1);
  std::string order;
  {
    ThreadPool pool(1, [&] { all_added.wait(); });
    for (const char lane : std::string("aaabbc"))
      pool.add({lane}, [&order, lane](std::size_t) { order += lane; });
    all_added.count_down();
  }
  EXPECT_EQ(order, "abcaba");
}

}  // namespace
}  // namespace garrison
