#pragma once

#include <sstream>
#include <string>

namespace garrison::server {

// Takes the server's log for as long as it lives.
class CapturedLog {
 public:
  CapturedLog();
  CapturedLog(const CapturedLog&) = delete;
  CapturedLog& operator=(const CapturedLog&) = delete;
  ~CapturedLog();

  [[nodiscard]] std::string text() const { return lines_.str(); }

 private:
  std::ostringstream lines_;
};

}  // namespace garrison::server
