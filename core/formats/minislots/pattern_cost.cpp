#include "core/formats/minislots/pattern_cost.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace rw::minislots {
namespace {

constexpr size_t none = std::string_view::npos;
/// Lua has raised an error before either is reached.
constexpr int deepest = 220;
constexpr size_t mostCaptures = 40;

bool isInClass(unsigned char character, unsigned char letter)
{
    constexpr std::string_view letters = "acdglpsuwxz";
    static constexpr std::array<int (*)(int), letters.size()> tests{
        isalpha, iscntrl, isdigit, isgraph, islower, ispunct, isspace, isupper, isalnum, isxdigit, [](int code) {
            return int(code == 0);
        }};
    const size_t index = letters.find(char(std::tolower(letter)));
    return index == none ? letter == character : (tests[index](character) != 0) != (std::isupper(letter) != 0);
}

/// Tries alternatives in the order that Lua does. A malformed pattern, where Lua stops, is a mere mismatch here.
class DryRun
{
public:
    DryRun(std::string_view subject, std::string_view pattern, std::int64_t most)
        : m_subject(subject)
        , m_pattern(pattern)
        , m_most(most)
    {
    }

    std::int64_t steps() const { return m_steps; }
    bool spend(std::int64_t count) { return (m_steps += count) <= m_most; }

    /// Where the match of the pattern from `item` on ends, or `none`.
    size_t match(size_t at, size_t item, int depth)
    {
        while (at != none && spend(1) && depth < deepest) {
            if (item >= m_pattern.size())
                return at;
            const char head = m_pattern[item], next = letter(item + 1);
            if (head == '(')
                return openCapture(at, item + (next == ')' ? 2 : 1), next == ')', depth);
            if (head == ')')
                return closeCapture(at, item + 1, depth);
            if (head == '$' && item + 1 == m_pattern.size())
                return at == m_subject.size() ? at : none;
            if (head == '%' && (next == 'b' || next == 'f' || std::isdigit(static_cast<unsigned char>(next)))) {
                at = special(at, item);
                continue;
            }
            const size_t end = endOfClass(item);
            const char repeat = letter(end);
            const bool fitsHere = end != none && fits(at, item, end);
            if (end == none || (!fitsHere && repeat != '*' && repeat != '?' && repeat != '-'))
                return none;
            if (fitsHere && (repeat == '*' || repeat == '+' || repeat == '-'))
                return repeated(at, item, end, depth);
            if (const size_t found = fitsHere && repeat == '?' ? match(at + 1, end + 1, depth + 1) : none;
                found != none)
                return found;
            const bool skips = !fitsHere || repeat == '?';
            at += !skips;
            item = end + skips;
        }
        return none;
    }

private:
    struct Capture {
        size_t start = 0;
        size_t length = none;
        bool open = false;
    };

    char letter(size_t item) const { return item < m_pattern.size() ? m_pattern[item] : '\0'; }
    unsigned char character(size_t at) const { return at < m_subject.size() ? m_subject[at] : '\0'; }

    size_t endOfClass(size_t item)
    {
        if (letter(item) != '[') {
            const size_t end = item + (letter(item) == '%' ? 2 : 1);
            return end <= m_pattern.size() ? end : none;
        }
        size_t at = item + (letter(item + 1) == '^' ? 2 : 1);
        do
            at += letter(at) == '%' ? 2 : 1;
        while (at < m_pattern.size() && m_pattern[at] != ']');
        spend(std::int64_t(at - item));
        return at < m_pattern.size() ? at + 1 : none;
    }

    bool isInSet(unsigned char wanted, size_t item, size_t end)
    {
        spend(std::int64_t(end - item));
        const bool negated = letter(item + 1) == '^';
        for (size_t at = item + 1 + negated; at + 1 < end; ++at) {
            const unsigned char first = m_pattern[at];
            bool found = first == wanted;
            if (first == '%') {
                found = isInClass(wanted, letter(++at));
            } else if (letter(at + 1) == '-' && at + 3 < end) {
                at += 2;
                found = first <= wanted && wanted <= static_cast<unsigned char>(m_pattern[at]);
            }
            if (found)
                return !negated;
        }
        return negated;
    }

    bool fits(size_t at, size_t item, size_t end)
    {
        if (at >= m_subject.size() || !spend(1))
            return false;
        const char head = m_pattern[item];
        return head == '%'   ? isInClass(character(at), letter(item + 1))
               : head == '[' ? isInSet(character(at), item, end)
                             : head == '.' || head == m_subject[at];
    }

    size_t repeated(size_t at, size_t item, size_t end, int depth)
    {
        size_t found = none;
        if (m_pattern[end] == '-') {
            while ((found = match(at, end + 1, depth + 1)) == none && fits(at, item, end))
                ++at;
            return found;
        }
        size_t last = at;
        while (fits(last, item, end))
            ++last;
        for (size_t tries = last - at + (m_pattern[end] == '*'); tries > 0 && found == none; --tries)
            found = match(last--, end + 1, depth + 1);
        return found;
    }

    /// %b, %f or a back-reference. Moves `item` past it, and gives the place after it in the subject.
    size_t special(size_t at, size_t &item)
    {
        const char kind = m_pattern[item + 1];
        item += 2;
        if (kind == 'f') {
            const size_t set = item;
            item = letter(set) == '[' ? endOfClass(set) : none;
            return item != none && !isInSet(character(at - 1), set, item) && isInSet(character(at), set, item) ? at
                                                                                                               : none;
        }
        if (kind == 'b') {
            item += 2;
            return item <= m_pattern.size() ? balanced(at, m_pattern[item - 2], m_pattern[item - 1]) : none;
        }
        const auto index = size_t(kind - '1');
        if (index >= m_captureCount || m_captures[index].length == none)
            return none;
        const std::string_view caught = m_subject.substr(m_captures[index].start, m_captures[index].length);
        spend(std::ssize(caught));
        return m_subject.substr(at).starts_with(caught) ? at + caught.size() : none;
    }

    size_t balanced(size_t at, char opening, char closing)
    {
        if (!m_subject.substr(at).starts_with(opening))
            return none;
        for (int level = 1; ++at < m_subject.size() && spend(1);) {
            level += m_subject[at] == closing ? -1 : m_subject[at] == opening;
            if (level == 0)
                return at + 1;
        }
        return none;
    }

    size_t openCapture(size_t at, size_t item, bool isPosition, int depth)
    {
        if (m_captureCount == mostCaptures)
            return none;
        m_captures[m_captureCount++] = {at, none, !isPosition};
        const size_t found = match(at, item, depth + 1);
        --m_captureCount;
        return found;
    }

    size_t closeCapture(size_t at, size_t item, int depth)
    {
        for (size_t index = m_captureCount; index-- > 0;) {
            if (const Capture before = m_captures[index]; before.open) {
                m_captures[index] = {before.start, at - before.start, false};
                const size_t found = match(at, item, depth + 1);
                m_captures[index] = before;
                return found;
            }
        }
        return none;
    }

    std::string_view m_subject;
    std::string_view m_pattern;
    std::int64_t m_most;
    std::int64_t m_steps = 0;
    std::array<Capture, mostCaptures> m_captures;
    size_t m_captureCount = 0;
};

} // namespace

std::int64_t patternCost(const PatternSearch &search, std::int64_t most)
{
    const bool anchored = search.anchors && search.pattern.starts_with('^');
    DryRun run(search.subject, search.pattern.substr(anchored), most);
    size_t lastEnd = none;
    for (size_t at = search.start; at <= search.subject.size() && run.spend(1);) {
        const size_t end = run.match(at, 0, 0);
        const bool found = end != none && end != lastEnd;
        if (found)
            run.spend(search.stepsPerMatch);
        if (anchored || (found && !search.findsAll))
            break;
        lastEnd = found ? end : lastEnd;
        at = found ? end : at + 1;
    }
    return run.steps();
}

} // namespace rw::minislots
