// Qt defines `slots`, `signals` and `emit` as macros. Either may be included first.
#ifdef QT_FIRST
#include <QObject>
#endif
#include <match/match.h>
#include <match/match.hpp>

#include <QObject>

class Table : public QObject {
 public slots:  // NOLINT(readability-redundant-access-specifiers)
  void choose(const match::Action& action) { emit chosen(action.picks().size()); }
  void choose(const match_move& move, const match_turn_cards& hint) {
    emit chosen(move.picks[0] == hint.picks[0] ? 1 : 0);
  }

 signals:
  void chosen(std::size_t cards);
};

static_assert(match::presets::match_slots.picking == match::Picking::together);
