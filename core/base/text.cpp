#include "core/base/text.h"

#include <algorithm>
#include <atomic>
#include <cctype>
#include <climits>
#include <mutex>
#include <numeric>

namespace rw {
namespace {

std::atomic<Translator> installedTranslator = nullptr;
constexpr size_t longestQuote = 80;

std::mutex marksMutex;
NumberMarks installedMarks;

NumberMarks numberMarks()
{
    const std::scoped_lock lock(marksMutex);
    return installedMarks;
}

bool sameLetter(char a, char b)
{
    return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

/// Insertions, deletions, substitutions and swaps of neighbours each count as one edit.
size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<size_t> older(b.size() + 1), previous(b.size() + 1), current(b.size() + 1);
    std::iota(previous.begin(), previous.end(), 0);
    for (size_t i = 1; i <= a.size(); ++i) {
        current[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            const size_t substitution = previous[j - 1] + (sameLetter(a[i - 1], b[j - 1]) ? 0 : 1);
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, substitution});
            if (i > 1 && j > 1 && sameLetter(a[i - 1], b[j - 2]) && sameLetter(a[i - 2], b[j - 1]))
                current[j] = std::min(current[j], older[j - 2] + 1);
        }
        older.swap(previous);
        previous.swap(current);
    }
    return previous.back();
}

} // namespace

std::string Text::filled(const std::vector<std::string> &arguments) const
{
    std::string result;
    for (size_t i = 0; i < size(); ++i) {
        const size_t number = at(i) == '%' && i + 1 < size() ? size_t(at(i + 1) - '1') : arguments.size();
        if (number < arguments.size()) {
            result += arguments[number];
            ++i;
        } else {
            result += at(i);
        }
    }
    return result;
}

Text tr(const char *source, const char *disambiguation, long long count)
{
    std::string text = source;
    if (const Translator translator = installedTranslator)
        text = translator(source, disambiguation, int(std::min<long long>(count, INT_MAX)));
    for (size_t at = text.find("%n"); count >= 0 && at != std::string::npos; at = text.find("%n", at))
        text.replace(at, 2, grouped(count));
    // Without a catalogue, as in the commands that only print.
    for (size_t at = text.find("(s)"); count >= 0 && at != std::string::npos; at = text.find("(s)", at))
        text.replace(at, 3, count == 1 ? "" : "s");
    return Text(std::move(text));
}

void setNumberMarks(const NumberMarks &marks)
{
    const std::scoped_lock lock(marksMutex);
    installedMarks = marks;
}

std::string localDecimal(std::string number)
{
    std::ranges::replace(number, '.', numberMarks().decimal);
    return number;
}

void setTranslator(Translator translator)
{
    installedTranslator = translator;
}

std::string inQuotes(std::string_view text)
{
    size_t length = std::min(text.size(), longestQuote);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80)
        --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
    return '"' + shown + (length < text.size() ? "…\"" : "\"");
}

std::string grouped(long long number)
{
    std::string digits = std::to_string(number);
    const int first = number < 0 ? 1 : 0;
    const std::string mark = numberMarks().group;
    for (int at = int(digits.size()) - 3; at > first; at -= 3)
        digits.insert(size_t(at), mark);
    return digits;
}

std::string joined(const std::vector<std::string> &items, std::string_view separator)
{
    std::string result;
    for (size_t i = 0; i < items.size(); ++i)
        result.append(i ? separator : "").append(items[i]);
    return result;
}

std::string nearest(std::string_view word, const std::vector<std::string> &candidates)
{
    std::string best;
    size_t fewest = std::string::npos;
    for (const std::string &candidate : candidates) {
        const size_t edits =
            editDistance(word.substr(0, longestQuote), std::string_view(candidate).substr(0, longestQuote));
        if (edits < fewest) {
            fewest = edits;
            best = candidate;
        }
    }
    return best;
}

} // namespace rw
