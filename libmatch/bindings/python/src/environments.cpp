// `Episodes` for the Gymnasium environments. A call that is refused changes no episode.
#include <nanobind/ndarray.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>

#include <algorithm>
#include <tuple>
#include <variant>

#include "array.hpp"
#include "episodes.hpp"
#include "module.hpp"
#include "values.hpp"

namespace match::python {

template <>
struct Convert<EpisodeState> {
  static constexpr auto name = const_name("tuple[object, ...]");
  static nb::object write(const EpisodeState& state) {
    using python::write;
    return nb::make_tuple(write(state.faces), write(state.picks), write(state.lingering),
                          write(state.steps), write(state.ended), write(state.next_seed));
  }
  static EpisodeState read(nb::handle state, const char* what) {
    using python::read;
    return {read<std::vector<Face>>(state[0], what),
            read<std::vector<Slot>>(state[1], what),
            read<std::vector<Slot>>(state[2], what),
            read<std::size_t>(state[3], what),
            read<bool>(state[4], what),
            read<Seed>(state[5], what)};
  }
};

namespace {

using Observations = std::variant<Array<std::int64_t>, Array<float>>;
using Actions = nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

Episodes make_episodes(const Py<Grid>& size, const Py<std::size_t>& distinct_faces,
                       const Py<std::size_t>& max_steps,
                       const Py<std::optional<std::size_t>>& max_episode_steps,
                       const Py<std::uint32_t>& count) {
  const std::size_t steps = max_steps.as("max_steps");
  const Task task{size.as("grid"), distinct_faces.as("distinct_faces"), steps,
                  std::min(steps, max_episode_steps.as("max_episode_steps").value_or(steps))};
  const Board board = checked(Board::deal(task.grid.rows(), task.grid.columns(), Seed{0}));
  if (task.faces < 1 || task.faces > board.groups()) {
    fail_value("distinct_faces", "must be from 1 to " + std::to_string(board.groups()));
  }
  if (task.max_steps < 1) fail_value("max_steps", "must be at least 1");
  if (task.last_step < 1) fail_value("max_episode_steps", "must be at least 1");
  if (count.as("num_envs") < 1) fail_value("num_envs", "must be at least 1");
  return {task, count.as("num_envs")};
}

std::size_t episode_at(const Episodes& episodes, std::size_t index) {
  if (index >= episodes.size()) throw nb::index_error("there is no such episode");
  return index;
}

[[noreturn]] void fail_off_board(const Episodes& episodes) {
  fail({ErrorCode::off_board,
        "An action is a slot from 0 to " + std::to_string(episodes.task().grid.size() - 1) + "."});
}

/// `rows` is the number of episodes, or is left out for an array of one dimension.
Observations observe(const Episodes& episodes, bool one_hot, auto... rows) {
  const auto filled = [&](auto array) -> Observations {
    episodes.observe(array.items());
    return array;
  };
  const Task& task = episodes.task();
  if (one_hot) return filled(Array<float>(rows..., task.grid.size() * (task.faces + 1)));
  return filled(Array<std::int64_t>(rows..., task.grid.size()));
}

Array<std::int8_t> masks_of(const Episodes& episodes, auto... rows) {
  Array<std::int8_t> masks(rows..., episodes.task().grid.size());
  episodes.write_masks(masks.items());
  return masks;
}

auto step_only(Episodes& episodes, const Py<Slot>& action, bool one_hot) {
  const Grid grid = episodes.task().grid;
  const Slot slot = action.as("an action");
  if (!grid.contains(slot)) fail_off_board(episodes);
  if (episodes.size() != 1) fail_value("a batch", "needs an action for each episode");
  const StepResult result = episodes.step(0, slot);
  return std::tuple(observe(episodes, one_hot), result.reward, result.terminated, result.truncated,
                    masks_of(episodes));
}

auto step_batch(Episodes& episodes, const Actions& actions, bool one_hot) {
  const std::size_t count = episodes.size();
  if (actions.size() != count) fail_value("a batch", "needs an action for each episode");
  // A copy, since another thread could change the array once it has been checked.
  const std::vector slots(actions.data(), actions.data() + count);
  const std::size_t cards = episodes.task().grid.size();
  for (const std::int64_t slot : slots) {
    if (static_cast<std::uint64_t>(slot) >= cards) fail_off_board(episodes);
  }
  const Array<double> rewards(count);
  const Array<bool> terminated(count);
  const Array<bool> truncated(count);
  episodes.step_all(slots, rewards.items(), terminated.items(), truncated.items());
  return std::tuple(observe(episodes, one_hot, count), rewards, terminated, truncated,
                    masks_of(episodes, count));
}

}  // namespace

void bind_environments(nb::module_& module) {
  using Faces = Py<std::vector<Face>>;
  nb::class_<Episodes>(module, "Episodes")
      .def("check_faces",
           [](const Episodes& self, const Faces& faces) -> Faces {
             return checked(self.board_of(faces.as("faces"))).faces();
           })
      .def("seed",
           [](Episodes& self, std::size_t index, const Py<Seed>& seed) {
             self.seed(episode_at(self, index), seed.as("seed"));
           })
      .def("deal", [](Episodes& self, std::size_t index) { self.restart(episode_at(self, index)); })
      .def("lay_out",
           [](Episodes& self, std::size_t index, const Faces& faces) {
             self.restart(episode_at(self, index), checked(self.board_of(faces.as("faces"))));
           })
      .def("observe",
           [](const Episodes& self, bool one_hot) { return observe(self, one_hot, self.size()); })
      .def("masks", [](const Episodes& self) { return masks_of(self, self.size()); })
      .def("step", step_only)
      .def("step_all", step_batch)
      .def("state",
           [](const Episodes& self, std::size_t index) -> Py<EpisodeState> {
             return self.state(episode_at(self, index));
           })
      .def("restore", [](Episodes& self, std::size_t index, const Py<EpisodeState>& state) {
        checked(self.restore(episode_at(self, index), state.as("state")));
      });
  module.def("make_episodes", make_episodes);
}

}  // namespace match::python
