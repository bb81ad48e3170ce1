#pragma once

#include <string>

namespace rw {

/// A licence or credit file, by its name or its folder's. It goes wherever the art goes, and is never changed.
bool isNotice(const std::string &path);

} // namespace rw
