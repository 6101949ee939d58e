// The solo learning task, for any number of games side by side. It knows nothing of Python.
#pragma once

#include <match/match.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace match::python {

/// What every episode of an environment has in common.
struct Task {
  Grid grid;              ///< Of an even size.
  std::size_t faces;      ///< How many differ, at least 1. It is also what a hidden card reads as.
  std::size_t max_steps;  ///< At least 1. It sets the cost of a wasted pick.
  std::size_t last_step;  ///< The one that truncates: `max_steps`, or an earlier one.
};

/// What came of one pick.
struct StepResult {
  double reward = 0;
  bool terminated = false;
  bool truncated = false;
};

/// All that `Episodes::restore` needs to bring an episode back.
struct EpisodeState {
  std::vector<Face> faces;
  std::vector<Slot> picks;      ///< They lead to the same position.
  std::vector<Slot> lingering;  ///< Face down again, but still in the observation.
  std::size_t steps;
  bool ended;
  Seed next_seed;
};

/// The games are tables, laid end to end so that a whole batch is observed in one pass. A `Game`
/// for each would double the time of a step, so this compares the two faces itself, and the tests
/// hold it to a `Game`.
class Episodes {
 public:
  /// Each starts on the board of seed 0.
  Episodes(Task task, std::size_t count);

  [[nodiscard]] const Task& task() const { return task_; }
  [[nodiscard]] std::size_t size() const { return episodes_.size(); }

  /// Fails unless the faces fill the grid with pairs, and are among the task's.
  [[nodiscard]] Result<Board> board_of(std::vector<Face> faces) const;
  /// The episode's next deal is from this seed, and the deals after it from the seeds that follow.
  void seed(std::size_t index, Seed seed) { episodes_[index].next_seed = seed; }
  /// Begins anew on the next deal, or on a board that `board_of` gave.
  void restart(std::size_t index);
  void restart(std::size_t index, const Board& board);

  /// Picks a slot of the grid.
  StepResult step(std::size_t index, Slot slot);
  /// Steps each episode with its slot, or restarts it if its last step ended it.
  void step_all(std::span<const std::int64_t> slots, std::span<double> rewards,
                std::span<bool> terminated, std::span<bool> truncated);
  /// Each writes a row for each episode. A one-hot row has `faces + 1` numbers for each card.
  void observe(std::span<std::int64_t> observations) const;
  void observe(std::span<float> one_hot) const;
  void write_masks(std::span<std::int8_t> masks) const;

  [[nodiscard]] EpisodeState state(std::size_t index) const;
  Result<void> restore(std::size_t index, const EpisodeState& state);

 private:
  struct Episode {
    std::optional<Slot> turned{};
    ShortList<Slot, 2> lingering{};
    std::size_t pairs_found = 0;
    std::size_t steps = 0;
    bool ended = false;
    Seed next_seed{0};
  };

  /// Starts on the faces that are in its row.
  void begin(std::size_t index);

  Task task_;
  std::size_t cards_;
  double match_reward_;
  double wasted_pick_reward_;
  std::array<Face, max_cards / 2> face_of_pair_;
  std::vector<Episode> episodes_;
  std::vector<Face> faces_;
  std::vector<std::uint16_t> observations_;
  std::vector<std::int8_t> masks_;
};

}  // namespace match::python
