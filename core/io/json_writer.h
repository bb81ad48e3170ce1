#pragma once

#include "core/io/json_parser.h"

#include <functional>

namespace rw {

/// The value as a file: short containers on one line, long ones an item a line, and a final line break.
std::string formatJson(const Json &value);

/// `file`'s text, changed only where `after` differs from `before`, which is what writing the unedited contents of
/// `file` would give. Key order, comments, spelling and layout stay wherever nothing was edited.
/// Where `readsBack` refuses the result, what `after` does not spell out goes too, but no comment does.
std::string patchJson(const JsonFile &file, const Json &before, const Json &after,
                      const std::function<bool(const std::string &)> &readsBack);

} // namespace rw
