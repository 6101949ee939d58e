// Calling into Python, and working without its lock.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <cstdint>
#include <thread>

#include "convert.hpp"

namespace match::python {

/// Makes a call of Python's C API that may wait for the GIL. At exit, Python before 3.14 ends a
/// daemon thread there by unwinding its stack, which would abort. The thread sleeps instead.
auto wait_safely(const auto& call_c_api) {
  try {
    return call_c_api();
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours{1});
  }
}

/// Calls a function that is written in Python. Its exception is thrown on.
template <class... Objects>
nb::object call(nb::handle function, const Objects&... arguments) {
  return owned(wait_safely(
      [&] { return PyObject_CallFunctionObjArgs(function.ptr(), arguments.ptr()..., nullptr); }));
}

/// Work that takes a while. It can give up the GIL until its end, and lets Ctrl-C in.
class LongWork {
 public:
  LongWork() = default;
  LongWork(const LongWork&) = delete;
  LongWork& operator=(const LongWork&) = delete;
  ~LongWork() { lock(); }

  void unlock() { thread_ = PyEval_SaveThread(); }

  /// Call it often. Now and then it runs Python's signal handlers, and throws what they raise.
  void tick() {
    if (++ticks_ % 16 != 0 || Clock::now() < due_) return;
    const bool unlocked = thread_ != nullptr;
    lock();
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (unlocked) unlock();
    // Seldom, since taking the lock from a busy thread means a wait.
    due_ = Clock::now() + std::chrono::milliseconds{50};
  }

 private:
  using Clock = std::chrono::steady_clock;

  void lock() {
    if (thread_ != nullptr) wait_safely([this] { PyEval_RestoreThread(thread_); });
    thread_ = nullptr;
  }

  PyThreadState* thread_ = nullptr;
  std::uint64_t ticks_ = 0;
  Clock::time_point due_;
};

}  // namespace match::python
