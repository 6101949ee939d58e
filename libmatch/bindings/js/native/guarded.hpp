// Running out of memory in a call from JavaScript.
#pragma once

#include <emscripten/val.h>

#include <new>

namespace binding {

using emscripten::val;

/// Gives `undefined`, which no call does otherwise, if memory runs out. src/error.ts throws then.
template <auto Function>
struct Guarded;
template <class... Arguments, val (*Function)(Arguments...)>
struct Guarded<Function> {
  static val call(Arguments... arguments) {
    try {
      return Function(arguments...);
    } catch (const std::bad_alloc&) {
      return val::undefined();
    }
  }
};

}  // namespace binding
