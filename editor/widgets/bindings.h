#pragma once

#include "editor/document/document.h"

namespace rw {

/// A piece of what `whole` binds. `select` takes a reference to that, and returns one into it.
template <typename Whole, typename Select>
auto pieceOf(const Binding<Whole> &whole, Select select)
{
    using Value = std::remove_cvref_t<std::invoke_result_t<Select, Whole &>>;
    return Binding<Value>{[whole, select]() -> Value {
                              Whole now = whole.get();
                              return std::invoke(select, now);
                          },
                          [whole, select](const Value &value, const EditTag &tag) {
                              Whole edited = whole.get();
                              std::invoke(select, edited) = value;
                              whole.set(edited, tag);
                          }};
}

template <typename Value>
Binding<Value> elementOf(const Binding<std::vector<Value>> &list, int index)
{
    return pieceOf(list, [index](std::vector<Value> &all) -> Value & { return all[size_t(index)]; });
}

/// The value must be there for as long as this is used.
template <typename Value>
Binding<Value> presentValue(const Binding<std::optional<Value>> &optional)
{
    return {[optional] { return optional.get().value_or(Value()); }, optional.set};
}

} // namespace rw
