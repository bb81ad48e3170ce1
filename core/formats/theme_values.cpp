#include "core/formats/theme_values.h"

#include "core/base/text.h"
#include "core/io/file_source.h"
#include "core/theme/moments.h"

namespace rw {
namespace {

std::vector<std::string> keysOf(const Schema &schema, std::vector<std::string> more = {})
{
    for (const PropertySpec &spec : schema)
        more.push_back(spec.key);
    return more;
}

std::optional<Value> readValue(const Field &field, const PropertySpec &spec, bool inPalette)
{
    switch (spec.type) {
    case PropertyType::Flag:
        return field.flag();
    case PropertyType::Number:
    case PropertyType::Length:
        return readNumber(field, spec.least, spec.most);
    case PropertyType::Colour:
        return readColour(field, !inPalette);
    case PropertyType::Choice: {
        std::vector<std::string> words;
        for (const auto &[word, label] : spec.choices)
            words.push_back(word);
        const int index = field.oneOf(words);
        return index < 0 ? std::nullopt : std::optional<Value>(words[index]);
    }
    case PropertyType::Text:
        for (const std::string &moment : momentsIn(spec.key == "on" ? field.id() : std::string())) {
            if (const std::string problem = momentProblem(moment); !problem.empty())
                field.fail(problem);
        }
        return field.id();
    default:
        return spec.namesFiles() ? readPath(field) : field.id();
    }
}

} // namespace

std::optional<double> readNumber(const Field &field, double least, double most)
{
    const double number = field.decimal().toDouble();
    if (field.is(Json::Type::Number) && (number < least || number > most))
        field.fail(tr("%1 is outside the range %2 to %3").arg(Json(number).text, Json(least).text, Json(most).text));
    else if (field.is(Json::Type::Number))
        return number;
    return std::nullopt;
}

std::optional<std::string> readPath(const Field &field)
{
    const std::string path = field.string();
    if (path.empty() || staysInside(QString::fromStdString(path)))
        return field.is(Json::Type::String) ? std::optional(path) : std::nullopt;
    field.fail(tr("the path %1 leaves the machine's folder; copy the file into the theme and name it with \"/\"")
                   .arg(inQuotes(path)));
    return std::nullopt;
}

std::optional<std::string> readColour(const Field &field, bool mayNamePalette)
{
    const std::string colour = field.string();
    const bool isHex = (colour.size() == 4 || colour.size() == 7 || colour.size() == 9) && colour[0] == '#'
                       && colour.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
    if (isHex
        || (mayNamePalette && field.is(Json::Type::String)
            && (colour.empty() || findSpec(schemaOf(Section::Palette), colour))))
        return colour;
    if (field.is(Json::Type::String))
        field.fail(tr("%1 is not a colour such as \"#ffcc00\" or, with opacity, \"#ffcc0080\"").arg(inQuotes(colour)));
    return std::nullopt;
}

Properties readProperties(const Field &field, const Schema &schema, const std::vector<std::string> &otherKeys)
{
    Properties properties;
    field.object(keysOf(schema, otherKeys));
    for (const PropertySpec &spec : schema) {
        const Field member = field[spec.key];
        if (const std::optional<Value> value =
                member ? readValue(member, spec, &schema == &schemaOf(Section::Palette)) : std::nullopt)
            properties[spec.key] = *value;
    }
    return properties;
}

Json propertiesJson(const Properties &properties, const Schema &schema, Json object)
{
    for (const PropertySpec &spec : schema) {
        if (const auto found = properties.find(spec.key); found != properties.end())
            object.add(spec.key, std::visit([](const auto &value) { return Json(value); }, found->second));
    }
    return object;
}

void addUnlessBlank(Json &object, const std::string &key, const Json &value)
{
    if (!value.items.empty() || !value.text.empty())
        object.add(key, value);
}

} // namespace rw
