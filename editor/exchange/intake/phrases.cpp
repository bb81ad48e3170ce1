#include "editor/exchange/intake/phrases.h"

namespace rw {
namespace {

constexpr int ruledOut = -100;

int sceneHint(const PictureTraits &traits)
{
    return !traits.isOpaque ? -9 : std::max(traits.size.width(), traits.size.height()) >= 960 ? 6 : 0;
}

int wideSceneHint(const PictureTraits &traits)
{
    return traits.aspect() < 0.9 ? ruledOut : sceneHint(traits) - (traits.aspect() < 1.2 ? 4 : 0);
}

int tallSceneHint(const PictureTraits &traits)
{
    return traits.aspect() > 1.1 ? ruledOut : sceneHint(traits) - (traits.aspect() > 0.9 ? 5 : 0);
}

int frameHint(const PictureTraits &traits)
{
    const bool isLarge = std::max(traits.size.width(), traits.size.height()) >= 600;
    return traits.hole.isEmpty() ? -3 : isLarge ? 6 : 1;
}

int backingHint(const PictureTraits &traits)
{
    return traits.hole.isEmpty() ? 0 : ruledOut;
}

int logoHint(const PictureTraits &traits)
{
    return traits.isOpaque && traits.size.height() >= 600 ? -9 : 0;
}

/// A larger one is more likely a symbol that the machine lacks.
int particleHint(const PictureTraits &traits)
{
    return std::max(traits.size.width(), traits.size.height()) <= 128 ? -5 : ruledOut;
}

/// Our words will be printed on it, and they differ from one use to the next.
int plainHint(const PictureTraits &traits)
{
    return traits.hasMarkings ? ruledOut : 0;
}

void addButton(std::vector<Phrasing> &all, const std::string &role, const QString &phrases, const QString &tolerated,
               int (*hint)(const PictureTraits &) = nullptr)
{
    const bool isSpin = role == "parts.spin";
    const QString usual = "button icon backdrop small big " + tolerated;
    all.push_back({role + ".image", phrases, usual + (isSpin ? " idle up on" : " idle up off"), hint});
    const std::pair<const char *, const char *> states[] = {
        {"hover", "hover|highlight"},
        {"pressed", "pressed|click"},
        {"disabled", isSpin ? "disabled|grey|off" : "disabled|grey"},
        {"on", isSpin ? nullptr : "on"}};
    for (const auto &[key, words] : states) {
        if (words)
            all.push_back({role + ".image_" + key, phrases.split(';').join(QString(" %1;").arg(words)) + ' ' + words,
                           usual, hint});
    }
}

std::vector<Phrasing> picturePhrasings()
{
    const QString shapes = "portrait landscape", free = "free|bonus|feature";
    std::vector<Phrasing> all{
        {"parts.backdrop.image", "backdrop; ", shapes, wideSceneHint},
        {"parts.backdrop.portrait.image", "backdrop; portrait; ", shapes, tallSceneHint},
        {"free_spins.parts.backdrop.image", "backdrop " + free + "; " + free, shapes, wideSceneHint},
        {"free_spins.parts.backdrop.portrait.image", "backdrop " + free + "; " + free, shapes, tallSceneHint},
        {"parts.reel-frame.image", "frame; reel frame|overlay|window; reel; ", "overlay landscape", frameHint},
        {"free_spins.parts.reel-frame.image", "frame " + free, "reel overlay landscape", frameHint},
        {"parts.reel-backing.image", "reel backdrop|panel; reel", "landscape", backingHint},
        {"parts.title.image", "logo", "landscape big", logoHint},
        {"parts.deck.image", "deck; bottom|control bar|panel", "backdrop panel bar bottom control landscape"},
        {"parts.paytable.image", "paytable; pay table; help page|screen|backdrop|panel|banner",
         "backdrop panel page screen help popup"},
        {"parts.paylines.image", "payline page|screen|backdrop|panel; pay line page|screen|backdrop|panel",
         "backdrop panel help"},
        {"parts.highlight.image", "highlight; win|symbol frame|box|highlight", "symbol win frame box line effect"},
        {"parts.banner.image", "banner", "backdrop panel win free bonus feature start", plainHint},
        {"tiers.big.image", "big win", "banner panel"},
        {"tiers.mega.image", "mega win", "banner panel big"},
        {"tiers.epic.image", "epic win", "banner panel big mega"},
        {"parts.tier-particles.image", "coin effect|shower|spin|spinning|win", "animation win big"},
        {"parts.tier-particles.image", "coin", "animation", particleHint},
        {"parts.balance.image", "balance", "meter panel box backdrop frame"},
        {"parts.stake.image", "bet meter|panel|box; total bet", "meter panel box backdrop frame total"},
        {"parts.win.image", "win meter|panel|box", "meter panel box backdrop frame total", plainHint},
        {"parts.free-counter.image", "free meter|panel|box", "meter panel box backdrop frame"},
        {"panels.image", "panel|meter|box; slice", "slice backdrop small frame popup window", plainHint},
    };
    addButton(all, "parts.spin", "spin; start button", "start");
    addButton(all, "parts.autoplay-button", "autoplay", "spin");
    addButton(all, "parts.fast-button", "fast", "spin");
    addButton(all, "parts.menu-button", "menu", {});
    addButton(all, "parts.help", "help; button|icon paytable", "paytable");
    addButton(all, "parts.cash-out", "cash out; collect button", {});
    addButton(all, "parts.cash-slot", "cash|coin in|add; in button", {});
    addButton(all, "parts.bet-buttons", "bet button", {}, plainHint);
    addButton(all, "parts.line-buttons", "line|payline button", {}, plainHint);
    addButton(all, "buttons", "button", "slice", plainHint);
    return all;
}

std::vector<Phrasing> soundPhrasings()
{
    return {
        {"sounds.music", "music; backdrop|ambience", "loop backdrop ambience"},
        {"free_spins.sounds.music", "music|backdrop|ambience free|bonus|feature; loop free|bonus",
         "loop backdrop music"},
        {"sounds.spin", "spin; spin|reel start; spin button|click|pressed", "button click start pressed reel"},
        {"sounds.spin_loop", "spinning; spin|reel loop; reel spin", "reel spin loop"},
        {"sounds.reel_stop", "stop; reel landing|drop|click", "reel spin"},
        {"sounds.small_win", "win; line|payline win", "small line payline l coin fanfare"},
        {"sounds.big_win", "big win; win; fanfare", "fanfare music mega epic"},
        {"sounds.feature", "free|bonus|feature; scatter start|win", "start win fanfare scatter free bonus feature"},
        {"sounds.cascade", "cascade; drop", "symbol drop"},
        {"sounds.pick", "pick", "bonus box"},
        {"sounds.reveal", "reveal", "bonus"},
        {"sounds.flag", "flag", {}},
        {"sounds.explosion", "explosion", {}},
        {"sounds.button", "button|click", "click pressed button menu"},
        {"sounds.cash_in", "cash|coin|balance in|add; in", {}},
        {"sounds.cash_out", "cash|coin|pay out; collect", {}},
    };
}

} // namespace

const std::vector<Phrasing> &phrasingsFor(AssetKind kind)
{
    static const std::array<std::vector<Phrasing>, 4> all{
        picturePhrasings(), soundPhrasings(), {{"meters.font", "digit|meter|balance", {}}}, {}};
    return all[size_t(kind)];
}

} // namespace rw
