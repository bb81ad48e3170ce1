#include "core/features/script/known_script.h"

#include "core/machine/limits.h"

namespace rw {

std::shared_ptr<KnownScript> KnownScript::of(const Scripted &script, const std::string &path)
{
    // What is remembered holds translated text, so one word stands for the language.
    using Question = std::tuple<std::string, std::string, Scripted>;
    static Recollection<Question, std::shared_ptr<KnownScript>, 2 * limits::features> scripts;
    return scripts.to({tr("Worst play"), path, script}, [&] { return std::make_shared<KnownScript>(script, path); });
}

} // namespace rw
