// libFuzzer's entry points, for the target that GARRISON_FUZZ_TARGET names.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "tests/fuzz/targets/targets.h"

namespace {

const garrison::fuzz::Target kTarget = garrison::fuzz::GARRISON_FUZZ_TARGET();

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

// Writes the seeds into the folder that GARRISON_SEEDS names, before the corpus is read.
int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* folder = std::getenv("GARRISON_SEEDS");
  if (folder == nullptr) return 0;
  int count = 0;
  for (const std::string& seed : kTarget.seeds()) {
    const std::string name = "seed-" + std::to_string(++count);
    std::ofstream(std::filesystem::path(folder) / name, std::ios::binary) << seed;
  }
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
  garrison::Random random(seed);
  // Broken bytes must be met too, but few of them get past the parser.
  if (random.chance(15)) return LLVMFuzzerMutate(data, size, most);
  const std::string changed = kTarget.mutate({data, size}, random);
  if (changed.size() > most) return size;
  std::ranges::copy(changed, data);
  return changed.size();
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  kTarget.run({data, size});
  return 0;
}
}
// NOLINTEND(readability-identifier-naming)
