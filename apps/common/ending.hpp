// What every game says last.
#pragma once

#include "session.hpp"

namespace app {

/// "3 of the 8 pairs found in 7 turns"
std::string progress(const match::View& view);

/// Prints the review of a solo win, how to resume a suspended game, and how to deal it again.
void say_last_words(const Session& session, Display& display);

}  // namespace app
