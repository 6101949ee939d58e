// The library's structs as the package's dataclasses.
#pragma once

#include <match/detail/fields.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "convert.hpp"

namespace match::python {

/// The package's class for a struct.
template <class T>
nb::handle class_of() {
  static constinit Imported type("libmatch", Convert<T>::name.text + sizeof("libmatch"));
  return type.get();
}

/// Fills a new instance without `__init__`, since the library's own values need no check.
template <class T>
class Writer {
 public:
  Writer() : object_(class_of<T>().attr("__new__")(class_of<T>())) {}

  template <class Field>
  void operator()(const char* name, const Field& field) const {
    const nb::object key = owned(PyUnicode_InternFromString(name));
    if (PyObject_GenericSetAttr(object_.ptr(), key.ptr(), write(field).ptr()) != 0) {
      throw nb::python_error();
    }
  }
  [[nodiscard]] nb::object object() const { return object_; }

 private:
  nb::object object_;
};

/// Reads the fields of an instance, and refuses any other object.
template <class T>
class Reader {
 public:
  Reader(nb::handle object, const char* what) : object_(object) {
    if (!nb::isinstance(object, class_of<T>())) {
      fail_type(what, (std::string("a ") + Convert<T>::name.text).c_str(), object);
    }
  }

  template <class Field>
  Field get(const char* name) const {
    return read<Field>(nb::getattr(object_, name), name);
  }
  template <class Field>
  void operator()(const char* name, Field& field) const {
    field = get<Field>(name);
  }

 private:
  nb::handle object_;
};

/// Hands a struct's field to a `Writer` or a `Reader`, as the attribute of the same name.
void transfer(const auto& attribute, const char* name, auto& field) { attribute(name, field); }

/// A time limit is two attributes, of which at most one is set.
void transfer(const auto& attribute, const char* name, TimeLimit& limit) {
  std::optional<Duration> fixed;
  std::optional<Duration> per_group;
  if (limit.kind == TimeLimit::Kind::fixed) fixed = limit.duration;
  if (limit.kind == TimeLimit::Kind::per_group) per_group = limit.duration;
  attribute(name, fixed);
  attribute("time_per_group", per_group);
  if (fixed && per_group) {
    fail({ErrorCode::bad_rules, "Give time_limit or time_per_group, not both."});
  }
  if (fixed) limit = TimeLimit::fixed(*fixed);
  if (per_group) limit = TimeLimit::per_group(*per_group);
}

/// A view's cards are a tuple for each of their fields but the slot.
void transfer(const auto& attribute, const char* /*name*/, std::vector<CardView>& cards) {
  static_assert(detail::field_count<CardView> == 5);
  const auto column = [&]<class Item>(const char* name, Item CardView::*member) {
    std::vector<Item> items(cards.size());
    for (std::size_t slot = 0; slot < cards.size(); ++slot) items[slot] = cards[slot].*member;
    attribute(name, items);
    cards.resize(std::max(cards.size(), items.size()));
    for (std::size_t slot = 0; slot < items.size(); ++slot) {
      cards[slot].slot = Slot{slot};
      cards[slot].*member = items[slot];
    }
    return items.size();
  };
  const std::size_t faces = column("faces", &CardView::face);
  const std::size_t states = column("states", &CardView::state);
  column("matched_by", &CardView::matched_by);
  column("side_of", &CardView::side);
  if (faces != cards.size() || states != cards.size()) cards.clear();  // which `check` refuses
}

/// Refuses what the library would take in silence.
void check(const auto& /*value*/) {}
void check(const Memory& memory);
void check(const View& view);

template <class T>
struct ConvertFields {
  static nb::object write(T value) {
    const Writer<T> writer;
    transfer_all(writer, value);
    return writer.object();
  }
  static T read(nb::handle object, const char* what) {
    T value{};
    transfer_all(Reader<T>(object, what), value);
    check(value);
    return value;
  }

 private:
  static void transfer_all(const auto& attribute, T& value) {
    detail::for_each_field([&](const char* name, auto& field) { transfer(attribute, name, field); },
                           value);
  }
};

MATCH_CONVERT(Action, "libmatch.Action");
MATCH_CONVERT(Board, "libmatch.Board");
MATCH_CONVERT(Card, "libmatch.Card");
MATCH_CONVERT(Coordinate, "tuple[int, int]");
MATCH_CONVERT(Grid, "libmatch.Grid");
MATCH_CONVERT(Reveal, "float | str | None");

#define MATCH_DATACLASS(Type)                                   \
  template <>                                                   \
  struct Convert<Type> : ConvertFields<Type> {                  \
    static constexpr auto name = const_name("libmatch." #Type); \
  }

MATCH_DATACLASS(Event);
MATCH_DATACLASS(FairLimits);
MATCH_DATACLASS(Memory);
MATCH_DATACLASS(MemoryEstimate);
MATCH_DATACLASS(Move);
MATCH_DATACLASS(PickReview);
MATCH_DATACLASS(RecallTest);
MATCH_DATACLASS(Review);
MATCH_DATACLASS(Rules);
MATCH_DATACLASS(Standing);
MATCH_DATACLASS(Stats);
MATCH_DATACLASS(TurnReview);
MATCH_DATACLASS(View);

template <>
struct Convert<Events> : ConvertList<Events, max_cards> {};

}  // namespace match::python
