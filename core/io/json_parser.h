#pragma once

#include "core/base/fault.h"
#include "core/io/json.h"

namespace rw {

/// A parsed file together with its text, so that faults can be placed and a save can leave most of it untouched.
struct JsonFile {
    /// In UTF-8, without a byte-order mark.
    std::string text;
    /// The same with comments and trailing commas turned into spaces.
    std::string bare;
    Json root;

    /// Gives each fault that has a path the line and column of that path, or of its nearest parent.
    void locate(Faults &faults) const;
};

/// Reads JSON as people save it: in any usual encoding, with any line ends, comments, trailing commas and numbers as
/// keys. Gives nothing, and adds a fault, if the text is not JSON.
std::optional<JsonFile> parseJson(std::string_view bytes, Faults &faults);

} // namespace rw
