#include <match/names.hpp>
#include <match/rules.hpp>

#include <string>

namespace match {
namespace {

bool is_valid(TimeLimit limit) {
  if (limit.kind == TimeLimit::Kind::fixed || limit.kind == TimeLimit::Kind::per_group) {
    return limit.duration > Duration{};
  }
  return limit == TimeLimit{};
}

bool is_valid(Reveal reveal) {
  if (reveal.kind == Reveal::Kind::timed) return reveal.duration >= Duration{};
  return reveal == Reveal{} || reveal == Reveal::until_put_away();
}

Error refuse(const char* message) { return {ErrorCode::bad_rules, message}; }

}  // namespace

Result<void> Rules::check() const {
  if (name_of(picking).empty()) return refuse("Cards are picked one at a time or together.");
  if (players < 1 || players > max_players) {
    return Error{ErrorCode::bad_rules,
                 "A game takes 1 to " + std::to_string(max_players) + " players."};
  }
  if (!is_valid(time_limit)) return refuse("A time limit needs a kind and a duration over 0.");
  if (!is_valid(match_reveal) || !is_valid(miss_reveal) || !is_valid(preview)) {
    return refuse("Only a timed reveal has a duration, of 0 or more.");
  }
  if (lives && *lives < 1) return refuse("A player needs at least 1 life.");
  if (name_of(life_lost_on).empty()) return refuse("A life is lost on a miss or on a slip.");
  if (turn_limit && *turn_limit < 1) return refuse("A turn limit is at least 1.");
  if (turn_time && *turn_time <= Duration{}) return refuse("The time for a turn must be over 0.");
  if (name_of(face_up).empty()) return refuse("The cards face up are none, the first side or all.");
  if ((time_per_match != Duration{} || time_per_miss != Duration{}) && time_limit == TimeLimit{}) {
    return refuse("Time for a match or a miss needs a time limit to add it to.");
  }
  return {};
}

}  // namespace match
