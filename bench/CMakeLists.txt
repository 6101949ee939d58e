find_package(benchmark CONFIG QUIET)
match_needs(MATCH_BUILD_BENCH benchmark_FOUND "Google Benchmark (libbenchmark-dev)")
find_path(MATCH_PCG_DIR pcg_random.hpp)
match_needs(MATCH_BUILD_BENCH MATCH_PCG_DIR "PCG (libpcg-cpp-dev)")

add_executable(match-bench main.cpp dealing.cpp games.cpp report.cpp)
target_include_directories(match-bench SYSTEM PRIVATE ${MATCH_PCG_DIR})
target_link_libraries(match-bench PRIVATE match::match benchmark::benchmark)
