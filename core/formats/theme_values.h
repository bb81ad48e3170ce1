#pragma once

#include "core/io/json_field.h"
#include "core/theme/properties.h"

// What theme_json.cpp and motion_json.cpp both read and write.
namespace rw {

std::optional<double> readNumber(const Field &field, double least, double most);
std::optional<std::string> readPath(const Field &field);
std::optional<std::string> readColour(const Field &field, bool mayNamePalette);
/// `otherKeys` are allowed, and left to the caller.
Properties readProperties(const Field &field, const Schema &schema, const std::vector<std::string> &otherKeys = {});

Json propertiesJson(const Properties &properties, const Schema &schema, Json object = Json::object());
void addUnlessBlank(Json &object, const std::string &key, const Json &value);

} // namespace rw
