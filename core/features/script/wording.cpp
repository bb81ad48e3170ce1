#include "core/features/script/wording.h"

#include <algorithm>

namespace rw {

Wording::Wording(std::string_view text, const std::vector<std::string> &names, const std::string &path)
{
    const auto columnOf = [text](size_t at) {
        return 1 + int(std::ranges::count_if(text.substr(0, at), [](char byte) { return (byte & 0xC0) != 0x80; }));
    };
    if (columnOf(text.size()) > Expression::longest + 1)
        throw ScriptError({path, Expression::longest + 1,
                           tr("a text can have at most %1 characters").arg(grouped(Expression::longest))});
    for (size_t at = 0; at < text.size(); ++at) {
        const bool doubled = text.substr(at, 2) == "{{" || text.substr(at, 2) == "}}";
        if (doubled || text[at] != '{') {
            m_between.back() += text[at];
            at += doubled;
            continue;
        }
        const size_t end = text.find('}', at);
        if (end == std::string_view::npos)
            throw ScriptError({path, columnOf(at), tr("this brace is never closed; write \"{{\" to show one")});
        m_asAward.push_back(text[at + 1] == '$');
        const size_t begin = at + 1 + m_asAward.back();
        m_expressions.emplace_back(text.substr(begin, end - begin), names, path, columnOf(begin));
        m_between.emplace_back();
        at = end;
    }
}

std::string Wording::filled(const std::vector<Fraction> &values, const Spelling &spell) const
{
    std::string result = m_between.front();
    for (size_t index = 0; index < m_expressions.size(); ++index) {
        try {
            result += spell(m_expressions[index].evaluate(values), m_asAward[index]);
        } catch (const Error &) {
            result += '?';
        }
        result += m_between[index + 1];
    }
    return result;
}

std::string wordingWithNameChanged(std::string_view text, const std::string &from, const std::string &to)
{
    std::string result;
    while (!text.empty()) {
        const bool doubled = text.starts_with("{{"), opens = !doubled && text[0] == '{';
        const std::string_view piece = text.substr(0, opens ? text.find('}') : doubled ? 2 : 1);
        result += opens ? withNameChanged(piece, from, to) : std::string(piece);
        text.remove_prefix(piece.size());
    }
    return result;
}

} // namespace rw
