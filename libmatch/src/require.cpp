#include <match/detail/require.hpp>

#include <cstdio>
#include <initializer_list>

namespace match::detail {

void abort_with(const char* message) {
  for (const char* const part : {"libmatch: ", message, "\n"}) {
    static_cast<void>(std::fputs(part, stderr));
  }
  std::abort();
}

}  // namespace match::detail
