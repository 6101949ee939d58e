// All of libmatch. Start with game.hpp.
#pragma once

#include <match/action.hpp>
#include <match/analysis.hpp>
#include <match/autoplay.hpp>
#include <match/board.hpp>
#include <match/bot.hpp>
#include <match/deal.hpp>
#include <match/event.hpp>
#include <match/fitting.hpp>
#include <match/game.hpp>
#include <match/grid.hpp>
#include <match/knowledge.hpp>
#include <match/names.hpp>
#include <match/notation.hpp>
#include <match/record.hpp>
#include <match/result.hpp>
#include <match/rules.hpp>
#include <match/scoring.hpp>
#include <match/seed.hpp>
#include <match/short_list.hpp>
#include <match/shuffle.hpp>
#include <match/simulation.hpp>
#include <match/slot.hpp>
#include <match/timing.hpp>
#include <match/version.hpp>
#include <match/view.hpp>
