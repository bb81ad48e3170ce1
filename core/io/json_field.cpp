#include "core/io/json_field.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace rw {
namespace {

std::string described(const Json &value)
{
    switch (value.type) {
    case Json::Type::Null:
        return "null";
    case Json::Type::String:
        return tr("the text %1").arg(inQuotes(value.text));
    case Json::Type::List:
        return tr("a list");
    case Json::Type::Object:
        return tr("an object");
    default:
        return value.text.substr(0, 40);
    }
}

} // namespace

Field::Field(const Json *value, std::string path, Faults &faults)
    : m_value(value)
    , m_path(std::move(path))
    , m_faults(&faults)
{
}

void Field::fail(std::string message) const
{
    addFault(*m_faults, {.path = m_path, .message = std::move(message)});
}

bool Field::expect(Json::Type type, const std::string &expected) const
{
    if (m_value && !is(type))
        fail(tr("expected %1, but found %2").arg(expected, described(*m_value)));
    return is(type);
}

Field Field::operator[](const std::string &key) const
{
    return {m_value ? m_value->find(key) : nullptr, keyPath(m_path, key), *m_faults};
}

Field Field::required(const std::string &key) const
{
    Field member = (*this)[key];
    if (!member && is(Json::Type::Object))
        member.fail(tr("the required key %1 is missing").arg(inQuotes(key)));
    return member;
}

bool Field::object(const std::vector<std::string> &known) const
{
    for (const Field &member : members()) {
        if (!isFull(*m_faults) && std::ranges::find(known, member.key()) == known.end())
            member.fail(tr("unknown key %1").arg(inQuotes(member.key())) + didYouMean(member.key(), known));
    }
    return is(Json::Type::Object);
}

std::vector<Field> Field::members() const
{
    std::vector<Field> result;
    if (!expect(Json::Type::Object, tr("an object in { }")))
        return result;
    std::set<std::string_view> seen;
    for (const Json &item : m_value->items) {
        const Field member(&item, keyPath(m_path, item.key), *m_faults);
        if (seen.insert(item.key).second)
            result.push_back(member);
        else
            member.fail(tr("the key %1 is repeated; keep one of them").arg(inQuotes(item.key)));
    }
    return result;
}

std::vector<Field> Field::elements() const
{
    std::vector<Field> result;
    if (expect(Json::Type::List, tr("a list in [ ]"))) {
        for (const Json &item : m_value->items)
            result.emplace_back(&item, indexPath(m_path, result.size()), *m_faults);
    }
    return result;
}

std::string Field::string() const
{
    return expect(Json::Type::String, tr("text in quotes")) ? m_value->text : std::string();
}

std::string Field::id() const
{
    return is(Json::Type::Number) || expect(Json::Type::String, tr("a name in quotes")) ? m_value->text : std::string();
}

bool Field::flag(bool fallback) const
{
    return expect(Json::Type::Flag, tr("true or false")) ? m_value->text == "true" : fallback;
}

Decimal Field::decimal(const Decimal &fallback) const
{
    if (!expect(Json::Type::Number, tr("a number")))
        return fallback;
    const std::optional<Decimal> number = Decimal::parse(m_value->text);
    if (!number)
        fail(tr("this number has more than the limit of 400 places"));
    return number.value_or(fallback);
}

std::int64_t Field::whole(std::int64_t fallback) const
{
    const Decimal number = decimal(fallback);
    const std::optional<std::int64_t> value = number.toWhole();
    if (!number.isWhole())
        fail(tr("expected a whole number, but found %1").arg(described(*m_value)));
    else if (!value)
        fail(tr("%1 is too large: the limit is 1,000,000,000 (10^9)").arg(described(*m_value)));
    return value.value_or(fallback);
}

int Field::oneOf(const std::vector<std::string> &words) const
{
    const std::string choices = joined(words, ", ");
    if (!expect(Json::Type::String, tr("one of %1").arg(choices)))
        return -1;
    const auto found = std::ranges::find(words, m_value->text);
    if (found == words.end())
        fail(tr("%1 is not one of %2").arg(inQuotes(m_value->text), choices) + didYouMean(m_value->text, words));
    return found == words.end() ? -1 : int(found - words.begin());
}

bool readFormat(const Field &root, int newest)
{
    const Field format = root.required("format");
    const std::int64_t version = format.whole(newest);
    if (version > newest)
        format.fail(
            tr("format %1 is newer than this version of Reelwright, which reads format %2").arg(version, newest));
    else if (version < 1)
        format.fail(tr("there is no format %1; use %2").arg(version, newest));
    return version <= newest;
}

} // namespace rw
