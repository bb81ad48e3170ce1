#pragma once

#include "core/base/fault.h"
#include "core/io/json.h"
#include "core/machine/keywords.h"

namespace rw {

/// A place in a JSON file that is being read. Asking for the wrong type adds a fault that names the place and gives
/// the fallback; an absent field gives the fallback silently.
class Field
{
public:
    Field(const Json *value, std::string path, Faults &faults);

    explicit operator bool() const { return m_value != nullptr; }
    bool is(Json::Type type) const { return m_value && m_value->type == type; }
    bool isEmptyObject() const { return is(Json::Type::Object) && m_value->items.empty(); }
    const std::string &key() const { return m_value->key; }
    void fail(std::string message) const;

    Field operator[](const std::string &key) const;
    /// As operator[], with a fault if this is an object without the key.
    Field required(const std::string &key) const;
    /// Whether this is an object. Adds a fault for each repeated key and each that is not `known`.
    bool object(const std::vector<std::string> &known) const;
    /// The members of an object whose keys are the user's own, without the repeats.
    std::vector<Field> members() const;
    std::vector<Field> elements() const;

    std::string string() const;
    /// A string, or a number typed for one.
    std::string id() const;
    bool flag(bool fallback = false) const;
    Decimal decimal(const Decimal &fallback = {}) const;
    std::int64_t whole(std::int64_t fallback = 0) const;
    /// The index of the string among `words`, or -1.
    int oneOf(const std::vector<std::string> &words) const;

    /// The first value is the fallback.
    template <typename Enum>
    Enum keyword() const
    {
        return Enum(std::max(0, oneOf(keywords<Enum>())));
    }

    /// `convert(element)` for each element of a list.
    template <typename Convert>
    auto listOf(Convert convert) const
    {
        std::vector<decltype(convert(*this))> result;
        for (const Field &element : elements())
            result.push_back(convert(element));
        return result;
    }

private:
    bool expect(Json::Type type, const std::string &expected) const;

    const Json *m_value;
    std::string m_path;
    Faults *m_faults;
};

/// Checks the `format` key. False if the file is newer than `newest`, so that the rest cannot be judged.
bool readFormat(const Field &root, int newest);

} // namespace rw
