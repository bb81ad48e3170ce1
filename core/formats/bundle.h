#pragma once

#include <map>
#include <string>
#include <string_view>

namespace rw {

/// The bytes of a .reel bundle that holds `files`, by relative path. Throws Error.
std::string zipped(const std::map<std::string, std::string_view> &files);

} // namespace rw
