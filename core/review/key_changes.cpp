#include "core/review/key_changes.h"

#include "core/base/text.h"
#include "core/formats/machine_json.h"
#include "core/io/json_writer.h"

#include <QString>

namespace rw {
namespace {

/// Of a strip or a line.
constexpr int mostSingleChanges = 4;

class ChangeFinder
{
public:
    std::vector<KeyChange> changes;

    void compare(const Json *before, const Json *after, const std::string &path = {})
    {
        if (before && after && *before == *after)
            return;
        const bool areAlike = before && after && before->type == after->type;
        if (areAlike && before->type == Json::Type::Object)
            compareMembers(*before, *after, path);
        else if (areAlike && before->type == Json::Type::List && !isRewritten(*before, *after))
            compareElements(*before, *after, path);
        else
            changes.push_back({path, given(before), given(after), m_steps});
    }

private:
    static std::optional<Json> given(const Json *value) { return value ? std::optional(*value) : std::nullopt; }

    bool isRewritten(const Json &before, const Json &after) const
    {
        const bool isStrip = m_steps.size() > 1 && m_steps[m_steps.size() - 2] == "reels";
        if (!isStrip && std::ranges::any_of(before.items, &Json::isContainer))
            return false;
        return before.items.size() != after.items.size()
               || std::inner_product(before.items.begin(), before.items.end(), after.items.begin(), 0, std::plus(),
                                     std::not_equal_to())
                      > mostSingleChanges;
    }

    void enter(const std::string &step, const Json *before, const Json *after, const std::string &path)
    {
        m_steps.push_back(step);
        compare(before, after, path);
        m_steps.pop_back();
    }

    void compareMembers(const Json &before, const Json &after, const std::string &path)
    {
        Json oldOrder = Json::list(), newOrder = Json::list();
        for (const Json &member : before.items) {
            enter(member.key, &member, after.find(member.key), keyPath(path, member.key));
            if (after.find(member.key))
                oldOrder.items.emplace_back(member.key);
        }
        for (const Json &member : after.items) {
            if (before.find(member.key))
                newOrder.items.emplace_back(member.key);
            else
                enter(member.key, nullptr, &member, keyPath(path, member.key));
        }
        // Features play in their order.
        if (path == "features" && oldOrder != newOrder)
            changes.push_back({path, oldOrder, newOrder, m_steps});
    }

    /// What both end with is left out, so that one new rule does not make all after it differ.
    void compareElements(const Json &before, const Json &after, const std::string &path)
    {
        size_t oldCount = before.items.size(), newCount = after.items.size();
        while (oldCount > 0 && newCount > 0 && before.items[oldCount - 1] == after.items[newCount - 1]) {
            --oldCount;
            --newCount;
        }
        for (size_t index = 0; index < std::max(oldCount, newCount); ++index) {
            enter(std::to_string(index), index < oldCount ? &before.items[index] : nullptr,
                  index < newCount ? &after.items[index] : nullptr, indexPath(path, index));
        }
    }

    std::vector<std::string> m_steps;
};

std::string briefJson(const std::optional<Json> &value)
{
    constexpr int widest = 48;
    if (!value)
        return "–";
    const QString text = QString::fromStdString(formatJson(*value)).simplified();
    if (text.size() <= widest)
        return text.toStdString();
    return value->type == Json::Type::List ? tr("a list of %1").arg(value->items.size())
                                           : (text.left(widest - 1) + "…").toStdString();
}

Json comparedJson(const Machine &machine)
{
    Json json = machineToJson(machine);
    std::erase_if(json.items, [](const Json &member) { return member.key == "format"; });
    return json;
}

} // namespace

std::string KeyChange::beforeText() const
{
    return briefJson(before);
}

std::string KeyChange::afterText() const
{
    const std::string text = briefJson(after);
    return text == beforeText() ? tr("%1, changed").arg(text) : text;
}

std::vector<KeyChange> changedKeys(const Machine &before, const Machine &after)
{
    const Json one = comparedJson(before), other = comparedJson(after);
    ChangeFinder finder;
    finder.compare(&one, &other);
    return finder.changes;
}

std::vector<KeyChange> changedKeys(const Package &before, const Package &after)
{
    const auto jsonOf = [&](const Package &package) {
        Json json = comparedJson(package.machine), byId = Json::object();
        for (const Edition &edition : before.inUse || after.inUse ? std::vector<Edition>() : package.editions)
            byId.add(edition.id, edition.patch);
        json.add("editions", byId);
        return json;
    };
    const Json one = jsonOf(before), other = jsonOf(after);
    ChangeFinder finder;
    finder.compare(&one, &other);
    return finder.changes;
}

std::optional<Machine> withChangeAlone(const Machine &before, const KeyChange &change)
{
    Json root = machineToJson(before);
    Json *parent = &root;
    for (const std::string &step : change.steps) {
        std::vector<Json> &items = parent->items;
        const auto item = parent->type == Json::Type::List
                              ? items.begin() + std::ptrdiff_t(std::min<size_t>(std::stoul(step), items.size()))
                              : std::ranges::find(items, step, &Json::key);
        if (&step != &change.steps.back() && item == items.end())
            return std::nullopt;
        if (&step != &change.steps.back()) {
            parent = &*item;
            continue;
        }
        const auto place = change.before && item != items.end() ? items.erase(item) : item;
        if (change.after)
            items.insert(place, *change.after)->key = parent->type == Json::Type::List ? std::string() : step;
    }
    Faults faults;
    std::optional<Machine> machine = machineFromJson(root, faults);
    if (machine)
        addFaultsOfMeaning(*machine, faults);
    return hasErrors(faults) ? std::nullopt : machine;
}

} // namespace rw
