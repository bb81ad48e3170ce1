#include "core/io/json_parser.h"

#include "core/base/text.h"
#include "core/io/text_decoding.h"
#include "core/machine/limits.h"

#include <nlohmann/json.hpp>

namespace rw {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr size_t nowhere = std::string::npos;

struct SyntaxError {
    size_t offset;
    std::string message;
};

/// The offset just after the string, number, word or bracket at `begin`.
size_t tokenEnd(const std::string &text, size_t begin)
{
    if (text[begin] != '"')
        return std::min(text.size(), std::max(begin + 1, text.find_first_of(" \t\r\n,:[]{}\"/", begin)));
    size_t at = begin + 1;
    while (at < text.size() && text[at] != '"' && text[at] != '\n')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(text.size(), at + 1);
}

std::string withoutCommentsAndTrailingCommas(std::string text)
{
    size_t lastComma = nowhere;
    char previous = '[';
    for (size_t at = text.find_first_not_of(spaces); at != nowhere; at = text.find_first_not_of(spaces, at)) {
        if (const bool block = text.compare(at, 2, "/*") == 0; block || text.compare(at, 2, "//") == 0) {
            const size_t close = block ? text.find("*/", at + 2) : text.find_first_of("\r\n", at);
            if (block && close == nowhere)
                throw SyntaxError{at, tr("this comment is never closed with */")};
            const size_t end = block ? close + 2 : std::min(close, text.size());
            std::fill(text.begin() + long(at), text.begin() + long(end), ' ');
            continue;
        }
        if ((text[at] == ']' || text[at] == '}') && lastComma != nowhere)
            text[lastComma] = ' ';
        lastComma = text[at] == ',' && previous != '[' && previous != '{' && previous != ',' ? at : nowhere;
        previous = text[at];
        at = tokenEnd(text, at);
    }
    return text;
}

/// Strict JSON, with keys such as 10 put in quotes. `added` gets the offset of each new quote.
std::string withKeysQuoted(const std::string &bare, std::vector<size_t> &added)
{
    std::string strict;
    for (size_t at = 0; at < bare.size();) {
        const size_t end = tokenEnd(bare, at);
        const std::string_view token = std::string_view(bare).substr(at, end - at);
        const size_t next =
            token.find_first_not_of("0123456789") == nowhere ? bare.find_first_not_of(spaces, end) : nowhere;
        if (next != nowhere && bare[next] == ':') {
            added.insert(added.end(), {strict.size(), strict.size() + token.size() + 1});
            strict.append("\"").append(token).append("\"");
        } else {
            strict += token;
        }
        at = end;
    }
    return strict;
}

/// For a word that JSON does not have.
std::string explainedWord(std::string_view rest)
{
    if (rest.starts_with("#") || rest.starts_with("--"))
        return tr("a comment starts with // or stands between /* and */");
    if (rest.starts_with("```"))
        return tr("this is a Markdown code fence; remove it, and the one at the end");
    const std::string word(rest.substr(0, tokenEnd(std::string(rest.substr(0, 100)), 0)));
    if (Decimal::parse(word))
        return tr("write the number %1 as %2").arg(word, Decimal::parse(word)->text());
    return tr("%1 is not a number, true, false or null; keys and text go in double quotes").arg(inQuotes(word));
}

std::string explained(const std::string &libraryMessage, std::string_view rest)
{
    if (rest.starts_with("'") || rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("‘"))
        return tr("text must be in plain double quotes (\")");
    if (rest.starts_with("\u00A0"))
        return tr("this is a no-break space; replace it with a plain one");
    if (!rest.empty() && libraryMessage.find("invalid literal") != nowhere)
        return explainedWord(rest);
    if (libraryMessage.find("number overflow") != nowhere)
        return tr("this number is too large");
    if (libraryMessage.find("unexpected end of input") != nowhere)
        return tr("the file ends too early: a closing bracket or brace is missing");
    const size_t detail = libraryMessage.find(" - ");
    std::string cause = libraryMessage.substr(detail == nowhere ? 0 : detail + 3);
    cause = cause.substr(0, cause.find("; last read"));
    const bool betweenItems = cause.ends_with("expected '}'") || cause.ends_with("expected ']'");
    return (betweenItems ? tr("not valid JSON (%1); is a comma missing before this?") : tr("not valid JSON (%1)"))
        .arg(cause);
}

/// Builds the tree from the library's events, walking the text in step with them to learn each value's place.
class TreeBuilder final : public nlohmann::json_sax<nlohmann::json>
{
public:
    TreeBuilder(JsonFile &file, const std::vector<size_t> &addedQuotes)
        : m_file(file)
        , m_addedQuotes(addedQuotes)
    {
    }

    bool null() override { return addTyped(Json::Type::Null); }
    bool boolean(bool /*value*/) override { return addTyped(Json::Type::Flag); }
    bool number_integer(number_integer_t /*value*/) override { return addTyped(Json::Type::Number); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return addTyped(Json::Type::Number); }
    bool number_float(double /*value*/, const std::string & /*text*/) override { return addTyped(Json::Type::Number); }
    bool binary(binary_t & /*value*/) override { return false; }
    bool string(std::string &value) override
    {
        add(Json::Type::String).text = value;
        return true;
    }
    bool key(std::string &value) override
    {
        m_keyBegin = takeToken();
        m_key = value;
        return true;
    }
    bool start_object(size_t /*size*/) override { return open(Json::Type::Object); }
    bool start_array(size_t /*size*/) override { return open(Json::Type::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(size_t position, const std::string & /*token*/, const nlohmann::json::exception &error) override
    {
        const size_t added = size_t(std::ranges::lower_bound(m_addedQuotes, position) - m_addedQuotes.begin());
        const size_t lastRead = std::min(position - 1 - added, m_file.bare.size());
        const size_t offset = std::min(lastRead, m_file.bare.find_first_not_of(" \t\r\n,:", m_cursor));
        throw SyntaxError{offset, explained(error.what(), std::string_view(m_file.bare).substr(offset))};
    }

private:
    std::uint32_t takeToken()
    {
        const size_t begin = m_file.bare.find_first_not_of(" \t\r\n,:", m_cursor);
        m_cursor = std::uint32_t(tokenEnd(m_file.bare, begin));
        return std::uint32_t(begin);
    }

    Json &add(Json::Type type)
    {
        Json &value = m_open.empty() ? m_file.root : m_open.back()->items.emplace_back();
        value.type = type;
        value.keyBegin = value.begin = takeToken();
        value.end = m_cursor;
        if (!m_open.empty() && m_open.back()->type == Json::Type::Object) {
            value.key = m_key;
            value.keyBegin = m_keyBegin;
        }
        return value;
    }

    bool addTyped(Json::Type type)
    {
        Json &value = add(type);
        if (type != Json::Type::Null)
            value.text = m_file.bare.substr(value.begin, value.end - value.begin);
        return true;
    }

    bool open(Json::Type type)
    {
        m_open.push_back(&add(type));
        if (m_open.size() > limits::nesting)
            throw SyntaxError{m_open.back()->begin, tr("nested deeper than the limit of %1").arg(limits::nesting)};
        return true;
    }

    bool close()
    {
        takeToken();
        m_open.back()->end = m_cursor;
        m_open.pop_back();
        return true;
    }

    JsonFile &m_file;
    const std::vector<size_t> &m_addedQuotes;
    std::vector<Json *> m_open;
    std::string m_key;
    std::uint32_t m_keyBegin = 0;
    std::uint32_t m_cursor = 0;
};

/// Follows the paths of faults through a tree.
class PathFinder
{
public:
    /// The node at `path` below `node`, or its nearest parent.
    const Json &nearest(const Json &node, std::string_view path)
    {
        if (node.type == Json::Type::List && path.starts_with('[')) {
            const size_t index = std::strtoull(path.data() + 1, nullptr, 10);
            return index < node.items.size() ? nearest(node.items[index], path.substr(path.find(']') + 1)) : node;
        }
        if (node.type != Json::Type::Object || !path.starts_with('.'))
            return node;
        // A key may itself hold dots and brackets, so the longest one that fits is taken.
        const Members &members = membersOf(node);
        for (size_t end = path.size(); end > 0; end = path.find_last_of(".[", end - 1)) {
            if (const auto member = members.find(path.substr(1, end - 1)); member != members.end())
                return nearest(*member->second, path.substr(end));
        }
        return node;
    }

private:
    using Members = std::map<std::string_view, const Json *>;

    /// A repeated key is shown where it repeats.
    const Members &membersOf(const Json &object)
    {
        const auto [entry, isNew] = m_members.try_emplace(&object);
        for (size_t i = 0; isNew && i < object.items.size(); ++i)
            entry->second[object.items[i].key] = &object.items[i];
        return entry->second;
    }

    std::map<const Json *, Members> m_members;
};

} // namespace

void JsonFile::locate(Faults &faults) const
{
    if (faults.empty())
        return;
    const TextPositions positions(text);
    PathFinder finder;
    for (Fault &fault : faults) {
        if (!fault.path.empty() && fault.line == 0)
            std::tie(fault.line, fault.column) = positions.at(finder.nearest(root, '.' + fault.path).keyBegin);
    }
}

std::optional<JsonFile> parseJson(std::string_view bytes, Faults &faults)
{
    JsonFile file;
    DecodedText decoded = decode(bytes);
    file.text = std::move(decoded.text);
    try {
        const size_t bad = std::min(file.text.find('\0'), decoded.isWhole ? nowhere : file.text.find("\uFFFD"));
        if (bad != nowhere)
            throw SyntaxError{bad, tr("this is not UTF-8 or UTF-16 text; save the file as UTF-8")};
        file.bare = withoutCommentsAndTrailingCommas(file.text);
        if (file.bare.find_first_not_of(spaces) == nowhere) {
            faults.push_back({.message = tr("the file is empty")});
            return std::nullopt;
        }
        std::vector<size_t> addedQuotes;
        const std::string strict = withKeysQuoted(file.bare, addedQuotes);
        TreeBuilder builder(file, addedQuotes);
        nlohmann::json::sax_parse(strict, &builder);
        return file;
    } catch (const SyntaxError &error) {
        const auto [line, column] = TextPositions(file.text).at(error.offset);
        faults.push_back({.message = error.message, .line = line, .column = column});
        return std::nullopt;
    }
}

} // namespace rw
