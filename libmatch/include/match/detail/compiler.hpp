// Compiler extensions, each with a plain C++ fallback. MATCH_PORTABLE selects the fallbacks on any
// compiler, which is how they are tested.
#pragma once

#if defined(__GNUC__) && !defined(MATCH_PORTABLE)
#define MATCH_GNU_EXTENSIONS 1
#define MATCH_INLINE __attribute__((always_inline))
#define MATCH_NOINLINE __attribute__((noinline))
#define MATCH_FLATTEN __attribute__((flatten))
#define MATCH_UNROLL _Pragma("GCC unroll 16")
#define MATCH_RARELY(condition) __builtin_expect(condition, false)
#define MATCH_PREFETCH(address) __builtin_prefetch(address, 1)
#else
#define MATCH_INLINE
#define MATCH_NOINLINE
#define MATCH_FLATTEN
#define MATCH_UNROLL
#define MATCH_RARELY(condition) (condition)
#define MATCH_PREFETCH(address) static_cast<void>(address)
#endif

// Marks what the shared library exports.
#if defined(_WIN32) && defined(MATCH_EXPORTS)
#define MATCH_API __declspec(dllexport)
#elif defined(MATCH_EXPORTS)
#define MATCH_API __attribute__((visibility("default")))
#else
#define MATCH_API
#endif
