#include "editor/exchange/intake/atlas.h"

#include "core/io/file_source.h"
#include "core/io/json_parser.h"
#include "qml/art/asset_check.h"
#include "qml/art/words.h"

namespace rw {
namespace {

const Json &memberOf(const Json &object, const char *key)
{
    static const Json none;
    const Json *found = object.find(key);
    return found ? *found : none;
}

int wholeIn(const Json &object, const char *key, int least, int most, const std::string &owner)
{
    const Json &value = memberOf(object, key);
    const double number = value.type == Json::Type::Number ? qs(value.text).toDouble() : -1;
    if (number < least || number > most)
        throw Error(
            tr("in %1, %2 must be a number from %3 to %4").arg(inQuotes(owner), inQuotes(key), least, grouped(most)));
    return int(std::lround(number));
}

AtlasEntry spriteOf(const Json &sprite, const std::string &image)
{
    const std::string name = sprite.key.empty() ? memberOf(sprite, "filename").text : sprite.key;
    const auto pixels = [&](const char *box, const char *key, int least) {
        return wholeIn(memberOf(sprite, box), key, least, largestImageSide, name);
    };
    Frame frame{image,
                {pixels("frame", "x", 0), pixels("frame", "y", 0), pixels("frame", "w", 1), pixels("frame", "h", 1)}};
    if (sprite.find("spriteSourceSize") && sprite.find("sourceSize")) {
        frame.within = {pixels("spriteSourceSize", "x", 0), pixels("spriteSourceSize", "y", 0),
                        pixels("sourceSize", "w", 1), pixels("sourceSize", "h", 1)};
        if (frame.within == std::array{0, 0, frame.rect[2], frame.rect[3]})
            frame.within = {};
    }
    // The width and height are those of the upright sprite.
    frame.turned = memberOf(sprite, "rotated").text == "true";
    if (frame.turned)
        std::swap(frame.rect[2], frame.rect[3]);
    if (sprite.find("duration"))
        frame.milliseconds = std::clamp(wholeIn(sprite, "duration", 0, 65535, name), 1, 60000);
    return {qs(name), {frame}};
}

AtlasEntry taggedIn(const std::vector<AtlasEntry> &sprites, const Json &tag)
{
    const std::string &name = memberOf(tag, "name").text, &direction = memberOf(tag, "direction").text;
    const int last = int(sprites.size()) - 1, from = wholeIn(tag, "from", 0, last, name);
    std::vector<Frame> frames;
    for (int index = from, to = wholeIn(tag, "to", from, last, name); index <= to; ++index)
        frames.push_back(sprites[size_t(index)].frames.front());
    if (direction.ends_with("reverse"))
        std::ranges::reverse(frames);
    for (size_t index = frames.size() - 1; direction.starts_with("pingpong") && index > 1; --index)
        frames.push_back(Frame(frames[index - 1]));
    return {qs(name), frames};
}

} // namespace

std::optional<Atlas> readAtlas(const std::string &bytes)
{
    constexpr size_t mostEntries = 5000;
    if (bytes.find("\"frames\"") == std::string::npos || bytes.find("\"frame\"") == std::string::npos)
        return std::nullopt;
    Faults faults;
    const std::optional<JsonFile> file = parseJson(bytes, faults);
    if (!file)
        throw Error(tr("the atlas cannot be read: %1").arg(faults.front().message));
    const Json &meta = memberOf(file->root, "meta");
    Atlas atlas{{}, meta.find("related_multi_packs") != nullptr};
    bool isTimed = false;
    const auto addSprites = [&](const Json &owner, const Json &image) {
        for (const Json &sprite : memberOf(owner, "frames").items) {
            atlas.entries.push_back(spriteOf(sprite, image.text));
            isTimed = sprite.find("duration") != nullptr;
        }
    };
    addSprites(file->root, memberOf(meta, "image"));
    for (const Json &texture : memberOf(file->root, "textures").items)
        addSprites(texture, memberOf(texture, "image"));
    if (atlas.entries.empty())
        return std::nullopt;
    const std::vector<Json> &tags = memberOf(meta, "frameTags").items;
    if (atlas.entries.size() > mostEntries || tags.size() > size_t(mostFrames))
        throw Error(tr("an atlas may have up to %1 sprites and %2 tags").arg(grouped(mostEntries), mostFrames));
    if (!isTimed)
        return atlas;

    std::vector<AtlasEntry> animations;
    for (const Json &tag : tags)
        animations.push_back(taggedIn(atlas.entries, tag));
    if (tags.empty())
        animations = {taggedIn(atlas.entries, Json::object({{"from", 0}, {"to", atlas.entries.size() - 1}}))};
    return Atlas{animations};
}

bool isAtlasFile(const QString &file)
{
    try {
        return file.endsWith(".json", Qt::CaseInsensitive) && readAtlas(readFile(file, largestAtlasBytes));
    } catch (const Error &) {
        return false;
    }
}

} // namespace rw
