// Dealing and shuffling, against the peers.
#include <match/deal.hpp>
#include <match/shuffle.hpp>

#include <cstring>
#include <numeric>
#include <stdexcept>
#include <type_traits>

#include "peers.hpp"
#include "suite.hpp"
#if defined(MATCH_SEES_PATHS)
#include "deal_paths.hpp"
#endif

namespace bench {
namespace {

using benchmark::State;
using match::Face;

constexpr std::size_t bulk_boards = 1024;

/// Calls `visit(name, Peer{})` for each peer.
template <class Visit>
void for_each_peer(Visit visit) {
  visit(standard, StdShuffle<std::mt19937_64>{});
  visit("std::shuffle + wyrand", StdShuffle<Wyrand>{});
  visit("std::shuffle + Lehmer", StdShuffle<Lehmer>{});
  visit("pcg shuffle + pcg32_fast", PcgShuffle<pcg32_fast>{});
  visit("batched + wyrand", BatchedShuffle<Wyrand>{});
  visit("batched + Lehmer", BatchedShuffle<Lehmer>{});
}

/// Times `work`, which the compiler must assume is read from `items` each time.
template <class T, class Body>
void repeat(State& state, std::vector<T>& items, Body work) {
  benchmark::DoNotOptimize(items.data());
  const std::span<T> span(items);
  for ([[maybe_unused]] auto iteration : state) {
    work(span);
    benchmark::ClobberMemory();
  }
}

template <class T>
void add_floor(Suite& suite, std::size_t count) {
  suite.add_contender(memory_floor, [count](State& state) {
    std::vector<T> items(count);
    repeat(state, items, [](std::span<T> out) { std::memset(out.data(), 1, out.size_bytes()); });
  });
}

/// A shuffle's swaps, from dice rolled beforehand. The dice change, as they do for the others, so
/// that the CPU cannot learn which swaps depend on which.
template <class T>
void add_swaps_floor(Suite& suite, std::size_t count) {
  suite.add_contender(swaps_floor, [count](State& state) {
    constexpr std::size_t ahead = 64;
    const std::size_t used = std::max(count, std::size_t{1} << 15);
    std::vector<std::uint32_t> dice(used + ahead);
    Wyrand words(1);
    for (std::size_t i = 0; i < dice.size(); ++i) {
      dice[i] = static_cast<std::uint32_t>(((words() >> 32) * (i % count + 1)) >> 32);
    }
    std::vector<T> items(count);
    std::size_t first = 0;
    repeat(state, items, [&](std::span<T> out) {
      const std::uint32_t* const rolled = &dice[first];
      const auto swap_all = [out, rolled](auto prefetches) {
        constexpr std::size_t run = 16;
        for (std::size_t from = 0; from < out.size(); from += run) {
          MATCH_UNROLL
          for (std::size_t k = 0; k < run; ++k) {
            if constexpr (prefetches) MATCH_PREFETCH(&out[rolled[from + k + ahead]]);
            std::swap(out[from + k], out[rolled[from + k]]);
          }
        }
      };
      if (out.size_bytes() > match::detail::cached_bytes) {
        swap_all(std::true_type{});
      } else {
        swap_all(std::false_type{});
      }
      first = first + count == used ? 0 : first + count;
    });
  });
}

/// Shuffles each run of `size` items. A small generator is copied, so that it stays in registers.
template <class Peer, class T>
[[gnu::noinline, gnu::flatten]] void shuffle_each(std::span<T> items, std::size_t size,
                                                  typename Peer::Generator& running) {
  using Generator = typename Peer::Generator;
  constexpr bool small = sizeof(Generator) <= 2 * sizeof(std::uint64_t);
  std::conditional_t<small, Generator, Generator&> generator = running;
  for (std::size_t at = 0; at < items.size(); at += size) {
    Peer::shuffle(items.subspan(at, size), generator);
  }
  if constexpr (small) running = generator;
}

struct Size {
  std::size_t cards;
  std::size_t group = 2;
};

std::string name_of(Size size) {
  constexpr std::array groups{"", " in triples", " in fours"};
  return std::to_string(size.cards) + groups[size.group - 2];
}

/// Boards before shuffling.
std::vector<Face> sorted_boards(Size size, std::size_t boards) {
  std::vector<Face> faces(size.cards * boards);
  for (std::size_t i = 0; i < faces.size(); ++i)
    faces[i] = static_cast<Face>(i % size.cards / size.group);
  return faces;
}

void add_one_board(Suite& suite, Size size) {
  suite.add_work({"one board of " + name_of(size), "board"});
  suite.add_contender(ours, [size](State& state) {
    std::vector<Face> faces(size.cards);
    std::uint64_t seed = 0;
    repeat(state, faces,
           [&](std::span<Face> out) { match::deal(out, match::Seed{++seed}, size.group).value(); });
  });
  for_each_peer([&]<class Peer>(const char* name, Peer /*unused*/) {
    suite.add_contender(name, [size](State& state) {
      const std::vector<Face> sorted = sorted_boards(size, 1);
      std::vector<Face> faces(size.cards);
      std::uint64_t seed = 0;
      repeat(state, faces, [&](std::span<Face> out) {
        std::memcpy(out.data(), sorted.data(), out.size());
        typename Peer::Generator generator(++seed);
        Peer::shuffle(out, generator);
      });
    });
  });
  add_floor<Face>(suite, size.cards);
}

template <class Deal>
void add_bulk_dealer(Suite& suite, const std::string& name, Size size, Deal deal) {
  suite.add_contender(name, [size, deal](State& state) {
    std::vector<Face> faces(size.cards * bulk_boards);
    std::uint64_t seed = 0;
    repeat(state, faces, [&](std::span<Face> out) {
      deal(out, size.cards, match::Seed{seed += bulk_boards}, size.group).value();
    });
  });
}

/// Each path that this CPU has.
void add_paths([[maybe_unused]] Suite& suite, [[maybe_unused]] Size size) {
#if defined(MATCH_SEES_PATHS)
  using namespace match::detail;
  const auto best = static_cast<std::size_t>(best_deal_path());
  suite.chosen_path = deal_path_names[best];
  for (std::size_t path = 0; path <= best && size.cards <= 64; ++path) {
    add_bulk_dealer(
        suite, std::string(path_prefix) + deal_path_names[path], size,
        [path](auto... work) { return deal_many_on(static_cast<DealPath>(path), work...); });
  }
#endif
}

void add_many_boards(Suite& suite, Size size) {
  suite.add_work({"1,024 boards of " + name_of(size), "board", bulk_boards});
  add_bulk_dealer(suite, ours, size, match::deal_many);
  add_paths(suite, size);
  for_each_peer([&]<class Peer>(const char* name, Peer /*unused*/) {
    suite.add_contender(name, [size](State& state) {
      // A running generator can shuffle the last boards again, which saves laying out new ones.
      std::vector<Face> faces = sorted_boards(size, bulk_boards);
      typename Peer::Generator running(1);
      repeat(state, faces,
             [&](std::span<Face> out) { shuffle_each<Peer>(out, size.cards, running); });
    });
  });
  add_floor<Face>(suite, size.cards * bulk_boards);
}

void add_shuffle(Suite& suite, std::size_t count, const std::string& label) {
  using Item = std::uint32_t;
  suite.add_work({"shuffle of " + label, "item", static_cast<double>(count)});
  suite.add_contender(ours, [count](State& state) {
    std::vector<Item> items(count);
    std::uint64_t seed = 0;
    repeat(state, items, [&](std::span<Item> out) { match::shuffle(out, match::Seed{++seed}); });
  });
  for_each_peer([&]<class Peer>(const char* name, Peer /*unused*/) {
    suite.add_contender(name, [count](State& state) {
      std::vector<Item> items(count);
      typename Peer::Generator running(1);
      repeat(state, items, [&](std::span<Item> out) { shuffle_each<Peer>(out, count, running); });
    });
  });
  add_swaps_floor<Item>(suite, count);
  add_floor<Item>(suite, count);
}

/// A time means nothing unless the peer really shuffles.
template <class Peer>
void check_peer(const char* name, Peer /*unused*/) {
  typename Peer::Generator generator(1);
  for (const std::size_t count : {16U, 20U, 3000U}) {
    std::vector<std::size_t> sorted(count);
    std::iota(sorted.begin(), sorted.end(), 0);
    std::vector<std::size_t> items = sorted;
    Peer::shuffle(std::span(items), generator);
    const bool moved = items != sorted;
    std::sort(items.begin(), items.end());
    if (!moved || items != sorted) throw std::logic_error(std::string(name) + " does not shuffle");
  }
}

}  // namespace

void add_dealing(Suite& suite) {
  for_each_peer([](const char* name, auto peer) { check_peer(name, peer); });
  for (const std::size_t cards : {8U, 12U, 16U, 20U, 52U, 64U, 144U, 512U})
    add_many_boards(suite, {cards});
  for (const std::size_t cards : {15U, 36U}) add_many_boards(suite, {cards, 3});
  for (const std::size_t cards : {6U, 16U, 20U, 52U, 64U, 144U, 512U})
    add_one_board(suite, {cards});
  for (const std::size_t cards : {15U, 36U, 63U}) add_one_board(suite, {cards, 3});
  for (const std::size_t cards : {16U, 52U}) add_one_board(suite, {cards, 4});
  add_shuffle(suite, 64, "64");
  add_shuffle(suite, 1U << 10, "1k");
  add_shuffle(suite, 1U << 13, "8k");
  add_shuffle(suite, 1U << 16, "64k");
  add_shuffle(suite, 1U << 20, "1M");
  add_shuffle(suite, 1U << 24, "16M");
}

}  // namespace bench
