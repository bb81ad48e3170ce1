#include "core/io/json_writer.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rw {
namespace {

constexpr size_t lineWidth = 110;
constexpr size_t noPosition = std::string::npos;

std::string quotedJson(const std::string &text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string keyPrefix(const Json &container, const Json &item)
{
    return container.type == Json::Type::Object ? quotedJson(item.key) + ": " : std::string();
}

/// The value on one line; it gives up, with something too long, once past the line width.
std::string oneLine(const Json &value)
{
    if (!value.isContainer())
        return value.type == Json::Type::String ? quotedJson(value.text)
               : value.type == Json::Type::Null ? "null"
                                                : value.text;
    std::string inner;
    for (size_t i = 0; i < value.items.size() && inner.size() <= lineWidth; ++i)
        inner += (i ? ", " : "") + keyPrefix(value, value.items[i]) + oneLine(value.items[i]);
    return value.type == Json::Type::List ? '[' + inner + ']' : '{' + inner + '}';
}

/// Ids and [id, weight] pairs share lines; anything larger gets a line of its own.
bool isSmall(const Json &item)
{
    return !item.isContainer()
           || (item.type == Json::Type::List && item.items.size() == 2 && item.items[0].type == Json::Type::String
               && item.items[1].type == Json::Type::Number);
}

std::string formatted(const Json &value, const std::string &indent, bool mayBeOneLine = true)
{
    if (std::string line = oneLine(value);
        value.items.empty() || (mayBeOneLine && indent.size() + line.size() <= lineWidth))
        return line;
    const bool isList = value.type == Json::Type::List;
    const bool flows = isList && std::ranges::all_of(value.items, isSmall);
    const std::string inner = indent + "  ";
    std::string text = isList ? "[" : "{";
    size_t lineStart = 0;
    for (size_t i = 0; i < value.items.size(); ++i) {
        const std::string item = keyPrefix(value, value.items[i]) + formatted(value.items[i], inner);
        text += i ? "," : "";
        if (i && flows && text.size() - lineStart + item.size() < lineWidth) {
            text += ' ' + item;
        } else {
            lineStart = text.size();
            text.append("\n").append(inner).append(item);
        }
    }
    return text + '\n' + indent + (isList ? ']' : '}');
}

/// Each as it could stand before a value: one that ends with its line has the line break.
std::vector<std::string> commentsIn(const JsonFile &file, size_t begin, size_t end)
{
    std::vector<std::string> comments;
    for (size_t at = begin; at < end; ++at) {
        if (file.text[at] != '/' || file.bare[at] == '/')
            continue;
        const bool endsWithLine = file.text[at + 1] == '/';
        const size_t past =
            std::min(endsWithLine ? file.text.find_first_of("\r\n", at) : file.text.find("*/", at + 2) + 2, end);
        comments.push_back(file.text.substr(at, past - at) + (endsWithLine ? '\n' : ' '));
        at = past - 1;
    }
    return comments;
}

class Patcher
{
public:
    explicit Patcher(const JsonFile &file)
        : m_file(file)
        , m_usesCrLf(file.text.find("\r\n") != noPosition)
    {
    }

    std::string patched(const Json &source, const Json *before, const Json &after) const
    {
        if (before && *before == after)
            return slice(source.begin, source.end);
        if (source.type == after.type && !source.items.empty() && !after.items.empty()) {
            const Json none = after.type == Json::Type::Object ? Json::object() : Json::list();
            const Json &old = before && before->type == after.type ? *before : none;
            if (after.type == Json::Type::Object)
                return assembled(source, after, objectPlan(source, old, after));
            if (old.items.size() == source.items.size())
                return assembled(source, after, listPlan(old, after));
        }
        std::string text;
        for (const std::string &comment : commentsIn(m_file, source.begin, source.end))
            text += withLineEnds(comment) + (comment.ends_with('\n') ? indentAt(source.begin) : "");
        return text + fresh(after, indentAt(source.begin));
    }

    std::string wholeFile(const Json *before, const Json &after) const
    {
        return slice(0, m_file.root.begin) + patched(m_file.root, before, after) + m_file.text.substr(m_file.root.end);
    }

    /// `text`, followed by those of the source's comments that it lacks.
    std::string withEveryComment(std::string text) const
    {
        for (const std::string &comment : commentsIn(m_file, 0, m_file.text.size())) {
            const std::string words = comment.substr(0, comment.size() - 1);
            if (text.find(words) == noPosition)
                text += withLineEnds(text.ends_with('\n') ? "" : "\n") + words + withLineEnds("\n");
        }
        return text;
    }

private:
    /// One item of the output: where it stood in the source, and what it was and is. With no `after` it is kept.
    struct Step {
        size_t source = noPosition;
        const Json *before = nullptr;
        const Json *after = nullptr;
    };
    using Plan = std::vector<Step>;

    static Plan listPlan(const Json &before, const Json &after)
    {
        const std::vector<Json> &old = before.items, &now = after.items;
        size_t head = 0, tail = 0;
        const size_t shorter = std::min(old.size(), now.size());
        while (head < shorter && old[head] == now[head])
            ++head;
        while (head + tail < shorter && old[old.size() - 1 - tail] == now[now.size() - 1 - tail])
            ++tail;
        Plan plan;
        for (size_t i = 0; i < now.size(); ++i) {
            const size_t from = i + tail >= now.size()  ? i + old.size() - now.size()
                                : i + tail < old.size() ? i
                                                        : noPosition;
            plan.push_back({from, from == noPosition ? nullptr : &old[from], &now[i]});
        }
        return plan;
    }

    static Plan objectPlan(const Json &source, const Json &before, const Json &after)
    {
        // A key that neither has was a default written out; it stays.
        Plan plan;
        for (size_t i = 0; i < source.items.size(); ++i) {
            const Step step{i, before.find(source.items[i].key), after.find(source.items[i].key)};
            if (step.after || !step.before)
                plan.push_back(step);
        }
        Plan shared;
        std::ranges::copy_if(plan, std::back_inserter(shared),
                             [](const Step &step) { return step.before && step.after; });
        std::ranges::sort(shared, {}, &Step::before);
        if (!std::ranges::is_sorted(shared, {}, &Step::after))
            std::ranges::stable_sort(plan, std::less<>(), &Step::after);

        auto next = plan.begin();
        for (const Json &member : after.items) {
            const auto planned = std::ranges::find(plan, &member, &Step::after);
            next = (planned == plan.end() ? plan.insert(next, {noPosition, nullptr, &member}) : planned) + 1;
        }
        return plan;
    }

    /// The offset of the comma after item `index`, which is not the last.
    size_t commaAfter(const Json &source, size_t index) const { return m_file.bare.find(',', source.items[index].end); }

    bool hasTrailingComma(const Json &source) const { return m_file.text[source.items.back().end] == ','; }

    /// The offset just after item `index` and its comma.
    size_t pastComma(const Json &source, size_t index) const
    {
        return index + 1 < source.items.size() ? commaAfter(source, index) + 1
                                               : source.items[index].end + (hasTrailingComma(source) ? 1 : 0);
    }

    /// The // comment that ends the line of item `index`, and so belongs to it.
    std::string remark(const Json &source, size_t index) const
    {
        const size_t begin = pastComma(source, index), first = m_file.text.find_first_not_of(" \t", begin);
        return m_file.text.compare(first, 2, "//") == 0 ? slice(begin, m_file.text.find_first_of("\r\n", first)) : "";
    }

    size_t pastRemark(const Json &source, size_t index) const
    {
        return pastComma(source, index) + remark(source, index).size();
    }

    /// The spaces and comments before item `index`.
    std::string lead(const Json &source, size_t index) const
    {
        return slice(index ? pastRemark(source, index - 1) : source.begin + 1, source.items[index].keyBegin);
    }

    /// What to put before an item that is new at `position`: a line break if the source has an item a line.
    std::string newLead(const Json &source, size_t position) const
    {
        const auto startsLine = [&](size_t index) { return lead(source, index).find('\n') != noPosition; };
        const size_t count = source.items.size();
        if (startsLine(0) && (position == 0 || count == 1 || (startsLine(1) && startsLine(count - 1))))
            return withLineEnds("\n") + indentAt(source.items[0].keyBegin);
        return position ? " " : "";
    }

    /// One item with what comes before it, up to its comma.
    std::string itemText(const Json &source, const Json &after, const Step &step, size_t position) const
    {
        if (step.source == noPosition) {
            return newLead(source, position) + keyPrefix(after, *step.after)
                   + fresh(*step.after, indentAt(source.items[0].keyBegin));
        }
        const Json &item = source.items[step.source];
        const std::string oldLead = lead(source, step.source);
        const bool movedOnOrOffTheFront = (position == 0) != (step.source == 0);
        std::string text =
            movedOnOrOffTheFront && oldLead.find('/') == noPosition ? newLead(source, position) : oldLead;
        text += slice(item.keyBegin, item.begin);
        text += step.after ? patched(item, step.before, *step.after) : slice(item.begin, item.end);
        if (step.source + 1 < source.items.size())
            text += slice(item.end, commaAfter(source, step.source));
        return text;
    }

    std::string assembled(const Json &source, const Json &after, const Plan &plan) const
    {
        std::string text = slice(source.begin, source.begin + 1), lastRemark;
        const auto append = [&](const std::string &piece) {
            if (!lastRemark.empty() && !piece.starts_with('\n') && !piece.starts_with('\r'))
                text += withLineEnds("\n") + indentAt(source.items[0].keyBegin);
            text += piece;
        };
        for (size_t position = 0; position < plan.size(); ++position) {
            const Step &step = plan[position];
            append(itemText(source, after, step, position));
            lastRemark = step.source == noPosition ? "" : remark(source, step.source);
            text += (position + 1 < plan.size() || hasTrailingComma(source) ? "," : "") + lastRemark;
        }
        append(slice(pastRemark(source, source.items.size() - 1), source.end));
        return text;
    }

    std::string fresh(const Json &value, const std::string &indent) const
    {
        return withLineEnds(formatted(value, indent));
    }
    std::string slice(size_t begin, size_t end) const { return m_file.text.substr(begin, end - begin); }

    std::string indentAt(size_t offset) const
    {
        const size_t lineStart = m_file.text.rfind('\n', offset) + 1;
        return slice(lineStart, m_file.text.find_first_not_of(" \t", lineStart));
    }

    std::string withLineEnds(const std::string &text) const
    {
        std::string result;
        for (const char c : text)
            result.append(c == '\n' && m_usesCrLf ? "\r" : "").push_back(c);
        return result;
    }

    const JsonFile &m_file;
    bool m_usesCrLf;
};

} // namespace

std::string formatJson(const Json &value)
{
    return formatted(value, {}, false) + '\n';
}

std::string patchJson(const JsonFile &file, const Json &before, const Json &after,
                      const std::function<bool(const std::string &)> &readsBack)
{
    const Patcher patcher(file);
    if (std::string text = patcher.wholeFile(&before, after); readsBack(text))
        return text;
    const std::string strict = patcher.wholeFile(&file.root, after);
    Faults faults;
    const std::optional<JsonFile> reread = parseJson(strict, faults);
    return patcher.withEveryComment(reread && reread->root == after ? strict : formatJson(after));
}

} // namespace rw
