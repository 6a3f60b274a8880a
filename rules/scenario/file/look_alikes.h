#pragma once

#include <map>
#include <string>
#include <string_view>

#include "rules/scenario/file/fields.h"

// Warnings about names that are allowed, but that players could not read or tell apart.
namespace garrison {

// Warns if the name, which was read from `key`, shows nothing, and returns whether it did.
bool warn_if_invisible(Fields& fields, std::string_view key, const std::string& name);

// A group of names that players must be able to tell apart.
class LookAlikes {
 public:
  // Adds the name that was read from `key`. Warns if it shows nothing, or looks like an earlier
  // one.
  void add(Fields& fields, std::string_view key, const std::string& name);
  // Adds a name that is built in.
  void add_stock(const std::string& name);

 private:
  struct Earlier {
    std::string name;
    // "on line 12"
    std::string where;
  };

  std::map<std::string, Earlier> by_letters_;
  std::map<std::string, Earlier> by_appearance_;
};

}  // namespace garrison
