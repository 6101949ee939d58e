#include "episodes.hpp"

#include <algorithm>
#include <string>
#include <utility>

// Observing is mostly the widening of small numbers, which AVX2 has an instruction for.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define MATCH_ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default")]]
#else
#define MATCH_ALSO_FOR_AVX2
#endif

namespace match::python {
namespace {

MATCH_ALSO_FOR_AVX2 void widen(std::span<const std::uint16_t> from, std::span<std::int64_t> to) {
  std::copy(from.begin(), from.end(), to.begin());
}

/// With fewer faces than pairs, the pairs take the faces in rotation.
std::array<Face, max_cards / 2> in_rotation(std::size_t faces) {
  std::array<Face, max_cards / 2> all{};
  for (std::size_t pair = 0; pair < all.size(); ++pair) all[pair] = static_cast<Face>(pair % faces);
  return all;
}

}  // namespace

Episodes::Episodes(Task task, std::size_t count)
    : task_(task),
      cards_(task.grid.size()),
      match_reward_(2 / static_cast<double>(cards_)),
      wasted_pick_reward_(-1 / static_cast<double>(task.max_steps)),
      face_of_pair_(in_rotation(task.faces)),
      episodes_(count),
      faces_(count * cards_),
      observations_(count * cards_),
      masks_(count * cards_) {
  for (std::size_t index = 0; index < count; ++index) restart(index);
}

Result<Board> Episodes::board_of(std::vector<Face> faces) const {
  const auto is_foreign = [this](Face face) {
    return static_cast<std::size_t>(face) >= task_.faces;
  };
  if (std::any_of(faces.begin(), faces.end(), is_foreign)) {
    return Error{ErrorCode::bad_board,
                 "This environment's faces are 0 to " + std::to_string(task_.faces - 1) + "."};
  }
  return Board::from_faces(task_.grid.rows(), task_.grid.columns(), std::move(faces));
}

[[gnu::noinline]] void Episodes::restart(std::size_t index) {
  Seed& next = episodes_[index].next_seed;
  const auto faces = std::span(faces_).subspan(index * cards_, cards_);
  deal(faces, std::exchange(next, Seed{next.value() + 1})).value();
  for (Face& face : faces) face = face_of_pair_[static_cast<std::size_t>(face)];
  begin(index);
}

void Episodes::restart(std::size_t index, const Board& board) {
  std::copy_n(board.faces().data(), cards_, &faces_[index * cards_]);
  begin(index);
}

void Episodes::begin(std::size_t index) {
  std::fill_n(&observations_[index * cards_], cards_, static_cast<std::uint16_t>(task_.faces));
  std::fill_n(&masks_[index * cards_], cards_, std::int8_t{1});
  episodes_[index] = {.next_seed = episodes_[index].next_seed};
}

StepResult Episodes::step(std::size_t index, Slot slot) {
  Episode& episode = episodes_[index];
  const Face* const faces = &faces_[index * cards_];
  std::uint16_t* const observation = &observations_[index * cards_];
  std::int8_t* const mask = &masks_[index * cards_];
  for (const Slot hidden : episode.lingering) {
    observation[hidden.index()] = static_cast<std::uint16_t>(task_.faces);
  }
  episode.lingering.clear();
  const auto hide = [&](Slot shown) {
    episode.lingering.push_back(shown);
    mask[shown.index()] = 1;
  };

  // A pick that a game would refuse is wasted, and so is the turn that it was to finish.
  const bool wasted = std::exchange(mask[slot.index()], 0) == 0;
  observation[slot.index()] = static_cast<std::uint16_t>(faces[slot.index()]);
  const std::optional<Slot> first = std::exchange(episode.turned, std::nullopt);
  StepResult result;
  if (!first && wasted) {
    result.reward = wasted_pick_reward_;
  } else if (!first) {
    episode.turned = slot;
  } else if (!wasted && faces[first->index()] == faces[slot.index()]) {
    result.reward = match_reward_;
    result.terminated = ++episode.pairs_found == cards_ / 2;
  } else {
    result.reward = 2 * wasted_pick_reward_;
    hide(*first);
    if (!wasted) hide(slot);
  }
  result.truncated = ++episode.steps >= task_.last_step;
  episode.ended = result.terminated || result.truncated;
  return result;
}

[[gnu::flatten]] void Episodes::step_all(std::span<const std::int64_t> slots,
                                         std::span<double> rewards, std::span<bool> terminated,
                                         std::span<bool> truncated) {
  for (std::size_t index = 0; index < slots.size(); ++index) {
    StepResult result;
    if (episodes_[index].ended) {
      restart(index);
    } else {
      result = step(index, Slot{slots[index]});
    }
    rewards[index] = result.reward;
    terminated[index] = result.terminated;
    truncated[index] = result.truncated;
  }
}

void Episodes::observe(std::span<std::int64_t> observations) const {
  widen(observations_, observations);
}

void Episodes::observe(std::span<float> one_hot) const {
  // A few cards at a time, so that the ones are written while their zeros are in the cache.
  constexpr std::size_t block = 16;
  const std::size_t width = task_.faces + 1;
  for (std::size_t first = 0; first < observations_.size(); first += block) {
    const std::size_t last = std::min(first + block, observations_.size());
    std::fill_n(&one_hot[first * width], (last - first) * width, 0.0F);
    for (std::size_t card = first; card < last; ++card)
      one_hot[card * width + observations_[card]] = 1;
  }
}

void Episodes::write_masks(std::span<std::int8_t> masks) const {
  std::copy(masks_.begin(), masks_.end(), masks.begin());
}

EpisodeState Episodes::state(std::size_t index) const {
  const Episode& episode = episodes_[index];
  const auto faces = std::span(faces_).subspan(index * cards_, cards_);
  std::vector<Slot> picks;
  for (std::size_t card = 0; card < cards_; ++card) {
    if (masks_[index * cards_ + card] == 0 && episode.turned != Slot{card})
      picks.emplace_back(card);
  }
  std::sort(picks.begin(), picks.end(),
            [&](Slot a, Slot b) { return faces[a.index()] < faces[b.index()]; });
  if (episode.turned) picks.push_back(*episode.turned);
  return {.faces = {faces.begin(), faces.end()},
          .picks = std::move(picks),
          .lingering = {episode.lingering.begin(), episode.lingering.end()},
          .steps = episode.steps,
          .ended = episode.ended,
          .next_seed = episode.next_seed};
}

Result<void> Episodes::restore(std::size_t index, const EpisodeState& state) {
  auto board = board_of(state.faces);
  if (!board) return board.error();
  const auto on_grid = [this](const std::vector<Slot>& slots) {
    return std::all_of(slots.begin(), slots.end(),
                       [this](Slot slot) { return task_.grid.contains(slot); });
  };
  if (!on_grid(state.picks) || !on_grid(state.lingering) || state.lingering.size() > 2) {
    return Error{ErrorCode::bad_record, "That is no state of this environment."};
  }
  restart(index, *board);
  for (const Slot slot : state.picks) step(index, slot);
  Episode& episode = episodes_[index];
  episode.lingering.clear();
  for (const Slot slot : state.lingering) {
    episode.lingering.push_back(slot);
    observations_[index * cards_ + slot.index()] =
        static_cast<std::uint16_t>(state.faces[slot.index()]);
  }
  episode.steps = state.steps;
  episode.ended = state.ended;
  episode.next_seed = state.next_seed;
  return {};
}

}  // namespace match::python
