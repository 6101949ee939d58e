// The benchmarks and their report. Each benchmark is named WORK/CONTENDER.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <iosfwd>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace bench {

inline constexpr const char* ours = "libmatch";
inline constexpr const char* standard = "std::shuffle + mt19937_64";
inline constexpr const char* memory_floor = "memset";
inline constexpr const char* swaps_floor = "swaps alone";
/// Starts the name of a contender that is one of libmatch's own ways to deal.
inline constexpr std::string_view path_prefix = "path ";

/// One piece of work, and the time that each contender took for one unit of it.
struct Work {
  std::string name;
  std::string unit;
  double units_per_iteration = 1;
  std::map<std::string, double> nanoseconds{};
};

class Suite {
 public:
  /// Starts the next row of the report.
  void add_work(Work work) { works_.push_back(std::move(work)); }
  /// Adds a benchmark to that row.
  void add_contender(const std::string& name, const std::function<void(benchmark::State&)>& run);
  /// Takes a benchmark's time for one iteration, and keeps its best: noise only ever adds time.
  void record(const std::string& benchmark, double nanoseconds);

  [[nodiscard]] const std::vector<Work>& works() const { return works_; }

  std::string chosen_path;  ///< The one that `deal_many` takes on this CPU, if that can be seen.

 private:
  std::vector<Work> works_;
  int runs_ = 0;
};

void add_dealing(Suite& suite);
void add_decks(Suite& suite);
void add_games(Suite& suite);
void add_polling(Suite& suite);

/// Times and ratios, in Markdown.
void print_table(const Suite& suite, std::ostream& out);
/// The ratios to the fastest peer, in SVG.
void draw_chart(const Suite& suite, std::ostream& out);

}  // namespace bench
