#include "persistence/threaded_store.h"

#include <gmock/gmock.h>

#include <condition_variable>
#include <mutex>

#include "tests/persistence/support/scratch.h"
#include "tests/persistence/support/sync_gate.h"
#include "tests/persistence/writes.h"

namespace garrison::persistence {
namespace {

class StoreOnThreads : public testing::Test {
 public:
  void write(const Write& write) {
    store.write(write, [this](const WriteFailure& failure) { outcomes.push_back(failure); });
  }

  // Returns once the writer is inside the sync.
  void write_up_to_the_sync(const Write& held) {
    const int before = gate.syncs;
    gate.shut = true;
    write(held);
    gate.syncs.wait(before);
  }

  void open_the_gate() {
    gate.shut = false;
    gate.shut.notify_all();
  }

  void run_until(const std::function<bool()>& holds) {
    while (!holds()) {
      std::unique_lock lock(mutex);
      posted.wait(lock, [this] { return !tasks.empty(); });
      const std::vector<Task> due = std::exchange(tasks, {});
      lock.unlock();
      for (const Task& task : due) task();
    }
  }

  void finish() {
    run_until([this] { return store.idle(); });
  }

  bool can_read(const std::string& id) {
    bool found = false;
    bool done = false;
    store.read(
        id, [&](Reader& reader) { found = reader.find(id).has_value(); }, [&] { done = true; });
    run_until([&] { return done; });
    return found;
  }

  SyncGate gate;
  Scratch scratch;
  std::mutex mutex;
  std::condition_variable posted;
  std::vector<Task> tasks;
  std::vector<WriteFailure> outcomes;
  ThreadedStore store{scratch / "store.db", [this](Task task) {
                        const std::scoped_lock lock(mutex);
                        tasks.push_back(std::move(task));
                        posted.notify_one();
                      }};
};

TEST_F(StoreOnThreads, AWriteIsNeitherConfirmedNorReadableBeforeItsSyncReturns) {
  write_up_to_the_sync(new_match("a"));
  EXPECT_FALSE(can_read("a"));
  EXPECT_THAT(outcomes, testing::IsEmpty());

  open_the_gate();
  finish();
  EXPECT_THAT(outcomes, testing::ElementsAre(std::nullopt));
  EXPECT_TRUE(can_read("a"));
}

TEST_F(StoreOnThreads, WritesThatWaitedShareOneSync) {
  write_up_to_the_sync(new_match("first"));
  const int syncs = gate.syncs;
  for (int i = 0; i < 50; ++i) write(new_match(std::to_string(i)));
  open_the_gate();
  finish();
  EXPECT_EQ(outcomes, std::vector<WriteFailure>(51));
  EXPECT_EQ(gate.syncs, syncs + 1);
}

TEST_F(StoreOnThreads, WritesStillWaitingWhenItClosesAreCommitted) {
  {
    ThreadedStore closing(scratch / "closing.db", [](const Task&) {});
    for (const char* id : {"a", "b"}) closing.write(new_match(id), {});
  }
  EXPECT_TRUE(Reader(scratch / "closing.db").find("b"));
}

TEST_F(StoreOnThreads, AFailedSyncIsAFaultUntilAWriteSucceeds) {
  gate.failing = true;
  write(new_match("a"));
  finish();
  EXPECT_THAT(store.fault(), testing::Optional(testing::HasSubstr("I/O")));
  EXPECT_FALSE(can_read("a"));

  gate.failing = false;
  write(new_match("a"));
  finish();
  EXPECT_THAT(outcomes, testing::ElementsAre(testing::Ne(std::nullopt), std::nullopt));
  EXPECT_EQ(store.fault(), std::nullopt);
  EXPECT_TRUE(can_read("a"));
}

TEST_F(StoreOnThreads, SavingAnUnchangedUptimeDoesNotHideAFailingSync) {
  gate.failing = true;
  write(new_match("a"));
  write({.uptime_ms = 0});
  finish();
  EXPECT_TRUE(store.fault());
}

}  // namespace
}  // namespace garrison::persistence
