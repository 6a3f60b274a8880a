#pragma once

#include <chrono>

namespace garrison::cli {

// Throws the error in `errno`, under the name of the system call, unless the call succeeded.
void check_call(bool succeeded, const char* call);

inline constexpr int kNoDescriptor = -1;
inline constexpr std::chrono::milliseconds kForever{-1};

// Waits until either descriptor is readable, the time is up or a signal comes. Returns whether the
// first is readable.
bool wait_to_read(int first, int second = kNoDescriptor,
                  std::chrono::milliseconds timeout = kForever);

}  // namespace garrison::cli
