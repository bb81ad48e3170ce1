#include "qml/show/performance.h"

#include "core/theme/sequences.h"

namespace rw {

void Performance::then(const std::function<void(Scene &)> &change)
{
    timeline.call([this, change] {
        change(scene);
        announce();
    });
}

void Performance::during(double duration, const std::function<void(Scene &, double)> &change, Timeline::Track track)
{
    const auto tick = [this, change](double time) {
        change(scene, time);
        announce();
    };
    timeline.add(duration, tick, track);
}

void Performance::mark(const std::string &moment, const std::vector<Cell> &cells)
{
    timeline.call([this, moment, cells] { motion().clock().mark(moment, placesOf(cells)); });
}

void Performance::showCard(const std::string &moment, const std::string &usualSound)
{
    if (const Properties card = cardOf(look.art().theme(), moment).properties; card.hasText("sound"))
        sounds.playFile(card.text("sound"));
    else
        sounds.play(usualSound);
    scene.cover = "banner";
    motion().showCard(moment);
}

void Performance::move(double duration, const Timeline::Tick &tick, Timeline::Track track)
{
    if (reducedMotion) {
        timeline.wait(std::min(duration, 500.0), track);
        timeline.call([tick, duration] { tick(duration); }, track);
    } else {
        timeline.add(duration, tick, track);
    }
}

} // namespace rw
