#pragma once

#include <concepts>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace rw {

/// A translated message whose %1 to %9 can be filled in.
class Text : public std::string
{
public:
    explicit Text(std::string text)
        : std::string(std::move(text))
    {
    }

    /// Fills every placeholder in one pass, so a "%2" inside an argument stays as it is.
    template <typename... Arguments>
    std::string arg(const Arguments &...arguments) const
    {
        return filled({spelled(arguments)...});
    }

private:
    static std::string spelled(std::string_view text) { return std::string(text); }
    static std::string spelled(std::integral auto number) { return std::to_string(number); }
    std::string filled(const std::vector<std::string> &arguments) const;
};

/// The core's tr(). The maths has no Qt, so the application installs the translator.
/// With a `count`, it picks the plural form and puts the count in place of %n.
Text tr(const char *source, const char *disambiguation = nullptr, long long count = -1);
using Translator = std::string (*)(const char *source, const char *disambiguation, int count);
void setTranslator(Translator translator);

/// How numbers are written for people. Files and JSON never use these.
struct NumberMarks {
    char decimal = '.';
    /// Between thousands, in UTF-8.
    std::string group = ",";
};
void setNumberMarks(const NumberMarks &marks);
/// "0.25" with the local decimal mark.
std::string localDecimal(std::string number);

/// A failure that the user can act on; what() is ready to show.
class Error : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/// The text in quotes, shortened and stripped of control characters so that it is safe inside a message.
std::string inQuotes(std::string_view text);
/// 1234567 gives "1,234,567", with the local mark.
std::string grouped(long long number);
std::string joined(const std::vector<std::string> &items, std::string_view separator);
/// The candidate with the fewest edits from `word`, ignoring case; empty if there are none.
std::string nearest(std::string_view word, const std::vector<std::string> &candidates);

} // namespace rw
