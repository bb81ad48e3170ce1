#pragma once

#include "core/machine/spin_design.h"

namespace rw {

/// The words that files use for an enumeration, in the order of its values.
template <typename Enum>
const std::vector<std::string> &keywords();

template <>
const std::vector<std::string> &keywords<Per>();
template <>
const std::vector<std::string> &keywords<RuleKind>();
template <>
const std::vector<std::string> &keywords<RunStart>();
template <>
const std::vector<std::string> &keywords<WildMultipliers>();
template <>
const std::vector<std::string> &keywords<CountWilds>();
template <>
const std::vector<std::string> &keywords<Choose>();
template <>
const std::vector<std::string> &keywords<SpinKey>();
template <>
const std::vector<std::string> &keywords<CountBy>();
template <>
const std::vector<std::string> &keywords<CountFrom>();
template <>
const std::vector<std::string> &keywords<DrawEach>();
/// Its last value has no word.
template <>
const std::vector<std::string> &keywords<SpreadTo>();
template <>
const std::vector<std::string> &keywords<BoostValues>();
template <>
const std::vector<std::string> &keywords<BoostOn>();
/// Its last value has no word.
template <>
const std::vector<std::string> &keywords<MeterCounts>();

template <typename Enum>
const std::string &keyword(Enum value)
{
    return keywords<Enum>()[size_t(value)];
}

/// The `kind` of the features that are not bonuses.
constexpr const char *freeSpinKeyword = "free_spin";

} // namespace rw
