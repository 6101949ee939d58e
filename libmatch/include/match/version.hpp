#pragma once

#include <string_view>

namespace match {

/// The release these headers belong to. The build, packages and man pages read it from here.
inline constexpr std::string_view version = "1.4.0";

}  // namespace match
