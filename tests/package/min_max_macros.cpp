// <windows.h> defines these macros unless it is told not to. The standard headers come first, since
// only Microsoft's are written to survive them.
#include <algorithm>
#include <bitset>
#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <vector>

#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define near
#define far
#include <match/match.hpp>

void shuffle_and_time(std::vector<int>& items, match::Stopwatch& watch) {
  match::shuffle(items, std::minstd_rand(max(1U, min(2U, 3U))));
  watch.start(std::chrono::seconds{1});
}
