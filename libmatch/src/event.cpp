#include <match/event.hpp>

namespace match {

Event& Events::append_to_many() {
  if (many_.empty()) many_.assign(few_.begin(), few_.end());
  return many_.emplace_back();
}

}  // namespace match
