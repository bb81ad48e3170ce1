#pragma once

#include "editor/widgets/form.h"

namespace rw {

/// Whatever in the theme a set of property fields edits.
struct PropertyOwner {
    /// What is in force: its own value, an inherited one or the default.
    std::function<Value(const std::string &key)> value;
    /// Whether the theme being edited sets the key itself. Without it, there is no way back to a default.
    std::function<bool(const std::string &key)> isSet;
    /// With no value, the key goes back to what it inherits.
    std::function<void(Theme &theme, const std::string &key, const std::optional<Value> &value)> write;
    /// Pixels to the unit in which lengths are shown.
    std::function<double()> unit = [] { return 1.0; };
    /// Id and name of each thing that its "parent" may be.
    std::function<std::vector<std::pair<std::string, std::string>>()> parents;
};

/// The owner for properties that are kept in one place: `locate` gives it for writing, and `read` for reading.
PropertyOwner storedProperties(const Document &document, const Schema &schema,
                               const std::function<Properties &(Theme &)> &locate,
                               const std::function<Properties(const Theme &)> &read);
PropertyOwner sectionProperties(const Document &document, Section section);
/// The owner for parts; the first one supplies the values that are shown.
/// While `layoutOnly` holds, a change of style in the second layout leaves the main one alone.
PropertyOwner partProperties(const Document &document, const PartIds &ids, const std::function<bool()> &layoutOnly);

/// Adds a field for each property, under its heading, if it has one, and with a button that resets it.
void addPropertyFields(Form &form, Document &document, const Schema &schema, const PropertyOwner &owner);

} // namespace rw
