#include "core/io/merge_patch.h"

#include <algorithm>

namespace rw {

Json mergePatched(Json target, const Json &patch)
{
    if (patch.type != Json::Type::Object)
        return patch;
    if (target.type != Json::Type::Object)
        target = Json::object();
    for (const Json &change : patch.items) {
        const auto member = std::ranges::find(target.items, change.key, &Json::key);
        if (change.type == Json::Type::Null) {
            if (member != target.items.end())
                target.items.erase(member);
        } else if (member == target.items.end()) {
            target.add(change.key, mergePatched({}, change));
        } else {
            *member = mergePatched(std::move(*member), change);
            member->key = change.key;
        }
    }
    return target;
}

Json mergePatchBetween(const Json &before, const Json &after)
{
    Json patch = Json::object();
    for (const Json &member : after.items) {
        const Json *old = before.find(member.key);
        if (old && old->type == Json::Type::Object && member.type == Json::Type::Object) {
            if (Json inner = mergePatchBetween(*old, member); !inner.items.empty())
                patch.add(member.key, std::move(inner));
        } else if (!old || *old != member) {
            patch.add(member.key, member);
        }
    }
    for (const Json &member : before.items) {
        if (!after.find(member.key))
            patch.add(member.key, {});
    }
    return patch;
}

} // namespace rw
