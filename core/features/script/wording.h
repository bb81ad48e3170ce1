#pragma once

#include "core/features/script/expression.h"

#include <functional>

namespace rw {

/// Text with expressions in it: "{n + 1}" shows a number, "{$pot}" what awarding it would pay, and "{{" a brace.
class Wording
{
public:
    using Spelling = std::function<std::string(Fraction value, bool asAward)>;

    Wording() = default;
    /// Throws ScriptError.
    Wording(std::string_view text, const std::vector<std::string> &names, const std::string &path = {});

    /// What cannot be worked out shows as "?".
    std::string filled(const std::vector<Fraction> &values, const Spelling &spell) const;
    const std::vector<Expression> &expressions() const { return m_expressions; }

private:
    /// The text before each expression, and after the last.
    std::vector<std::string> m_between{{}};
    std::vector<Expression> m_expressions;
    std::vector<bool> m_asAward;
};

/// As withNameChanged(), within the braces only.
std::string wordingWithNameChanged(std::string_view text, const std::string &from, const std::string &to);

} // namespace rw
