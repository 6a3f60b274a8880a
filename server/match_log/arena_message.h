#pragma once

#include <google/protobuf/arena.h>

#include <array>
#include <cstddef>
#include <memory>

namespace garrison::server {

// A short-lived message whose parts lie together, and are freed together. Freeing them one by one,
// after they have waited for the disk, would fetch each back into the cache.
template <typename Message>
class ArenaMessage {
 public:
  Message& operator*() { return *block_->message; }
  const Message& operator*() const { return *block_->message; }
  Message* operator->() { return block_->message; }
  const Message* operator->() const { return block_->message; }

 private:
  struct Block {
    // Enough for most entries. The arena takes more if it needs it.
    alignas(std::max_align_t) std::array<char, 1920> room;
    google::protobuf::Arena arena{room.data(), room.size()};
    Message* message = Message::default_instance().New(&arena);
  };

  std::unique_ptr<Block> block_ = std::make_unique_for_overwrite<Block>();
};

}  // namespace garrison::server
