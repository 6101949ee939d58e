#include <match/analysis.hpp>

#include "target.hpp"

void fuzz(std::string_view text) {
  const auto record = match::Record::load(text);
  if (!record) return check_message(record.error().message);
  require(*match::Record::load(*record->save()) == *record);
  for (const match::Review& review : match::review(*record)) {
    require(review.lucky_matches + review.slips <= review.turns);
  }
}
