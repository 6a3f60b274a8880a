#pragma once

#include <string>

// Whether a name that a designer chose takes "the". In doubt it takes none, which is never wrong
// English for a proper name.
namespace garrison {

// "the Church" and "the Beech wood", but "Plancenoit", "St Mary's Church" and "House 4".
std::string place_with_article(const std::string& name);
// "the Austrians" and "the French", but "Red" and "Davout's Corps".
std::string army_with_article(const std::string& name);

}  // namespace garrison
