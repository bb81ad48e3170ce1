#include "core/interchange/minislots/help_markup.h"

#include "core/base/fault.h"
#include "core/base/text.h"
#include "core/theme/markup.h"

#include <QRegularExpression>

namespace rw::minislots {
namespace {

constexpr const char *wrap = "@wrap";

std::string plainText(const std::string &text)
{
    static const QRegularExpression controls(R"([\x00-\x1f])");
    return QString::fromStdString(text).replace(controls, " ").replace('@', "@@").toStdString();
}

/// Whether the text, straight after a token, would be read as more of it.
bool runsOn(const std::string &token, const std::string &text)
{
    const MarkupLine line = parseMarkup(token + text)[0];
    return line.empty() || line[0] != parseMarkup(token)[0][0];
}

std::string payTableLine(const std::vector<std::string> &items)
{
    std::string line;
    for (auto item = items.rbegin(); item != items.rend(); ++item) {
        if (!item->starts_with('@') || item->size() == 1) {
            line.insert(0, plainText(*item));
        } else if (*item == "@X") {
            line.insert(0, runsOn("@X", line) ? "@X " : "@X");
        } else {
            const std::string id = item->substr(1), token = symbolToken(id);
            line.insert(0, runsOn(token, line) ? "@{" + id + '}' : token);
        }
    }
    return line;
}

} // namespace

std::optional<std::string> payTableMarkup(const Definition &definition, Notes &notes)
{
    const std::string key = "paytable_desc";
    if (!definition[key].isTrue())
        return std::nullopt;
    std::vector<std::string> lines;
    for (const LuaValue *line : definition.listAt(definition[key], key, notes)) {
        const std::string path = indexPath(key, size_t(line->index));
        if (!line->isTable()) {
            lines.push_back(line->text == wrap ? wrap : plainText(definition.textAt(*line, path)));
            continue;
        }
        std::vector<std::string> items;
        for (const LuaValue *item : definition.listAt(*line, path, notes))
            items.push_back(definition.textAt(*item, indexPath(path, size_t(item->index))));
        constexpr size_t mostItems = 200;
        if (items.size() > mostItems)
            definition.fail(path, tr("%1 entries is over the limit of %2").arg(items.size(), mostItems));
        // The engine starts the second column one line down.
        if (!lines.empty() && lines.back() == wrap && !payTableLine(items).empty())
            lines.emplace_back();
        lines.push_back(payTableLine(items));
    }
    return joined(lines, "\n");
}

std::optional<std::string> payLinesMarkup(const Definition &definition, Notes &notes)
{
    const std::string key = "paylines_desc";
    if (!definition[key].isTrue())
        return std::nullopt;
    constexpr double columnEnd = 10.4;
    const double top = definition.measure("paylines_posy", 1);
    std::vector<std::string> lines;
    double y = top;
    bool wrapped = false;
    for (const LuaValue *item : definition.listAt(definition[key], key, notes)) {
        const std::string text = definition.textAt(*item, indexPath(key, size_t(item->index)));
        if ((text == wrap || y > columnEnd) && !std::exchange(wrapped, true))
            lines.emplace_back(wrap);
        if (text == wrap)
            continue;
        const MarkupLine parsed = parseMarkup(text)[0];
        const bool isPicture = parsed.size() == 1 && parsed[0].kind == MarkupItem::Kind::Lines;
        lines.push_back(isPicture ? QString::fromStdString(text).simplified().toStdString() : plainText(text));
        y += isPicture ? definition.measure("paylines_sizey", 3) + definition.measure("paylines_img_padding", 0.25)
                       : definition.measure("paylines_lineheight", 0.6);
    }
    return joined(lines, "\n");
}

} // namespace rw::minislots
