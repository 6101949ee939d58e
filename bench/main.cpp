// match-bench [--chart=FILE.svg] [Google Benchmark's options]
#include <algorithm>
#include <exception>
#include <fstream>
#include <iostream>
#include <string_view>

#include "suite.hpp"

namespace bench {

void Suite::add_contender([[maybe_unused]] const std::string& name,
                          const std::function<void(benchmark::State&)>& run) {
  [[maybe_unused]] const auto with_progress = [this, run](benchmark::State& state) {
    run(state);
    constexpr int runs_per_dot = 32;
    if (++runs_ % runs_per_dot == 0) std::cerr << '.';
  };
#ifndef __clang_analyzer__  // which takes the registry, inside Google Benchmark, for a leak
  const Work& work = works_.back();
  auto* added = benchmark::RegisterBenchmark((work.name + "/" + name).c_str(), with_progress);
  if (work.units_per_iteration > 1e7) added->Repetitions(9);  // Each takes a good part of a second.
#endif
}

void Suite::record(const std::string& benchmark, double nanoseconds) {
  const std::size_t slash = benchmark.find('/');
  for (Work& work : works_) {
    if (work.name != benchmark.substr(0, slash)) continue;
    const double time = nanoseconds / work.units_per_iteration;
    double& best = work.nanoseconds.try_emplace(benchmark.substr(slash + 1), time).first->second;
    best = std::min(best, time);
  }
}

namespace {

/// Passes on the time of each repetition, and prints nothing.
class Collector : public benchmark::BenchmarkReporter {
 public:
  explicit Collector(Suite& suite) : suite_(suite) {}

  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Iteration) {
        suite_.record(run.run_name.function_name, run.GetAdjustedCPUTime());
      }
    }
  }

 private:
  Suite& suite_;
};

int run(int argc, char** argv) {
  // Many short, interleaved repetitions, so that every contender meets a quiet moment.
  std::vector<std::string> words{argv[0], "--benchmark_repetitions=81",
                                 "--benchmark_min_time=0.003",
                                 "--benchmark_enable_random_interleaving=true"};
  std::string chart;
  for (const std::string_view word : std::vector<std::string_view>(argv + 1, argv + argc)) {
    if (word.starts_with("--chart=")) {
      chart = word.substr(word.find('=') + 1);
    } else {
      words.emplace_back(word);
    }
  }
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words) arguments.push_back(word.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  Suite suite;
  add_dealing(suite);
  add_decks(suite);
  add_games(suite);
#if defined(MATCH_HAS_C)
  add_polling(suite);
#endif

  Collector collector(suite);
  std::cerr << "Measuring; the whole suite takes about a minute and a half.\n";
  if (benchmark::RunSpecifiedBenchmarks(&collector) == 0) return 2;
  std::cerr << '\n';
  print_table(suite, std::cout);
  if (chart.empty()) return 0;
  std::ofstream file(chart);
  draw_chart(suite, file);
  if (!file.flush()) throw std::runtime_error("cannot write " + chart);
  return 0;
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  try {
    return bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "match-bench: " << error.what() << '\n';
    return 1;
  }
}
