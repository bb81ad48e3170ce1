#include "core/interchange/minislots/definition.h"

#include "core/base/text.h"

#include <QStringList>

#include <algorithm>

namespace rw::minislots {

bool isEngineKey(const std::string &key)
{
    static const QStringList known =
        QString("name description machine_shape symbols lines matches wild_doesnt_match wild_multiplier "
                "half_stops_weight min_scatter scatter_value min_bonus initiate_bonus linebuttons betbuttons "
                "bet_initiates_spin maxbalance currency_min currency_max reel_fast_timeout reel_medium_timeout "
                "reel_slow_timeout cutover_frames inter_reel_steps win_delay line_timeout paytable_desc "
                "paylines_desc geometry")
            .split(' ');
    return known.contains(QString::fromStdString(key));
}

std::string Definition::name() const
{
    return textAt(table["name"], "name");
}

void Definition::fail(const std::string &path, const std::string &message) const
{
    throw Error(place + ": " + path + ": " + message);
}

double Definition::numberAt(const LuaValue &value, const std::string &path) const
{
    if (!value.toNumber())
        fail(path, value.isNil() ? tr("a number is needed here, but it is missing") : tr("this must be a number"));
    return *value.toNumber();
}

std::string Definition::textAt(const LuaValue &value, const std::string &path) const
{
    if (!value.toText())
        fail(path, value.isNil() ? tr("a string is needed here, but it is missing") : tr("this must be a string"));
    return *value.toText();
}

std::vector<const LuaValue *> Definition::listAt(const LuaValue &value, const std::string &path, Notes &notes,
                                                 bool required) const
{
    if (value.isTrue() && !value.isTable())
        fail(path, tr("this must be a list"));
    std::vector<const LuaValue *> list = value.sequence();
    if (required && list.empty())
        fail(path, value.isNil() ? tr("a list is needed here, but it is missing") : tr("the list is empty"));
    if (!value.items.empty() && value.items.back().index > std::ssize(list))
        notes.push_back(tr("%1 has no entry %2. The engine reads no further, so the entries after it were left out.")
                            .arg(path, list.size() + 1));
    return list;
}

std::optional<double> Definition::setting(const std::string &key) const
{
    return table[key].isNil() ? std::nullopt : std::optional(numberAt(table[key], key));
}

double Definition::measure(const std::string &key, double fallback) const
{
    constexpr double farthest = 128;
    const LuaValue &value = table["geometry"][key];
    return std::clamp(value.isNil() ? fallback : numberAt(value, "geometry." + key), -farthest, farthest);
}

} // namespace rw::minislots
