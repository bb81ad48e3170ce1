#include "qml/stage/symbol_picture.h"

#include "qml/art/symbol_fit.h"
#include "qml/art/symbol_layers.h"

namespace rw {
namespace {

/// How far past each side of the symbol its layers may swing, as a share of its size.
constexpr double layerMargin = 0.25;

/// Null once one that does not loop is over.
const Frame *frameAfter(const Animation &animation, double time, bool loops)
{
    double length = 0;
    for (const Frame &frame : animation.frames)
        length += frame.milliseconds;
    time = loops ? std::fmod(time, length) : time;
    for (const Frame &frame : animation.frames) {
        if (time < frame.milliseconds)
            return &frame;
        time -= frame.milliseconds;
    }
    return nullptr;
}

} // namespace

class SymbolPicture::Mover : public QQuickTransform
{
public:
    using QQuickTransform::QQuickTransform;

    void set(const Affine &affine)
    {
        if (std::exchange(m_affine, affine) != affine)
            update();
    }
    void applyTo(QMatrix4x4 *matrix) const override
    {
        if (m_affine != Affine())
            *matrix *= QMatrix4x4(toQTransform(m_affine));
    }

private:
    Affine m_affine;
};

SymbolPicture::SymbolPicture(QQuickItem *parent)
    : DrawnItem(parent)
    , m_mover(new Mover(this))
{
    connect(this, &SymbolPicture::recast, this, [this] {
        if (m_symbol != m_drawnSymbol)
            emit redrawn();
        if (part())
            emit look().animator() -> clock().changed();
    });
}

void SymbolPicture::componentComplete()
{
    DrawnItem::componentComplete();
    // Not sooner: QML clears the list as it gives the item transforms of its own.
    m_mover->appendToItem(this);
    if (part()) {
        connect(look().animator(), &Animator::framed, this, &SymbolPicture::follow);
        emit recast();
    }
}

std::optional<double> SymbolPicture::timeSince(const MotionTime &time, const std::string &moment) const
{
    for (auto each = time.occurrences.rbegin(); each != time.occurrences.rend(); ++each) {
        if (each->answers(moment) && std::ranges::count(each->cells, CellPlace{m_reel, m_row}) > 0)
            return time.now - each->start;
    }
    return std::nullopt;
}

const Frame *SymbolPicture::frameNow(Animator &animator) const
{
    const MotionTime &time = animator.time();
    const std::string id = m_symbol.toStdString();
    if (const Animation *own = part()->art().animation(id, m_winning ? "win" : "landing")) {
        if (time.still && m_winning)
            return own->frames.data();
        const std::optional<double> since = time.still ? std::nullopt : timeSince(time, m_winning ? "win" : "land");
        if (const Frame *frame = since ? frameAfter(*own, *since, own->loop && m_winning) : nullptr) {
            animator.keepMoving(MotionClock::Pace::Ambient);
            return frame;
        }
    }
    const Animation *idle = part()->art().animation(id, "idle");
    const Frame *frame =
        idle && (idle->loop || !time.still) ? frameAfter(*idle, time.still ? 0 : time.ambient, idle->loop) : nullptr;
    if (frame)
        animator.keepMoving(MotionClock::Pace::Ambient);
    return frame;
}

void SymbolPicture::follow()
{
    if (!part())
        return;
    Animator &animator = *look().animator();
    Pose pose;
    std::vector<Pose> layerPoses;
    std::optional<Frame> frame;
    if (m_alive && isVisible() && !m_symbol.isEmpty()) {
        const auto play = [&](const Choreography &clips) {
            const Pose played = clips.poseAt(animator.time(), CellPlace{m_reel, m_row});
            animator.addShake(played.shake);
            if (clips.isBusy(animator.time()))
                animator.keepMoving(MotionClock::Pace::Full);
            else if (clips.movesWhenIdle())
                animator.keepMoving(MotionClock::Pace::Ambient);
            return played;
        };
        const Animator::SymbolMotion &motion = animator.motionOfSymbol(m_symbol.toStdString());
        pose = play(motion.whole);
        std::ranges::transform(motion.layers, std::back_inserter(layerPoses), play);
        if (const Frame *shown = frameNow(animator))
            frame = *shown;
    }
    if (frame != m_frame || layerPoses != m_layerPoses) {
        m_frame = frame;
        m_layerPoses = std::move(layerPoses);
        emit redrawn();
    }
    if (std::exchange(m_drawnStrength, m_strength) == m_strength && pose == Pose() && m_pose == Pose())
        return;
    m_pose = pose;
    const Art &art = part()->art();
    const std::string id = m_symbol.toStdString();
    const QRectF box = symbolPictureBox(art, id, symbolExtent(art, id, boundingRect()));
    const auto own = art.theme().symbols.find(id);
    const auto pivot = [&](NumberKey key) {
        return own == art.theme().symbols.end() ? 0.5 : own->second.properties.number(key, 0.5);
    };
    const Affine affine =
        Affine::of(pose, {box.x() + box.width() * pivot("pivot_x"), box.y() + box.height() * pivot("pivot_y")},
                   {box.width() / 100, box.height() / 100});
    m_mover->set(affine);
    PictureEffect effect = effectOf(pose, art);
    effect.opacity = pose.opacity * m_strength;
    setEffect(effect, affine);
}

QRectF SymbolPicture::extent() const
{
    const QRectF box = symbolExtent(part()->art(), m_symbol.toStdString(), boundingRect());
    if (m_layerPoses.empty())
        return box;
    // In whole pixels, so that the symbol stays just where it is without the margin.
    const double ratio = look().pixelRatio();
    const double margin = std::round(std::min(box.width(), box.height()) * layerMargin * ratio) / ratio;
    return box.adjusted(-margin, -margin, margin, margin);
}

QImage SymbolPicture::picture(QSize pixels)
{
    m_isSameSymbol = std::exchange(m_drawnSymbol, m_symbol) == m_symbol;
    if (m_symbol.isEmpty())
        return {};
    const Art &art = part()->art();
    const std::string id = m_symbol.toStdString();
    const bool isLayered = !m_layerPoses.empty() && art.hasLayers(id);
    if (!m_frame && !isLayered)
        return art.symbol(id, pixels, m_blur);
    const int margin =
        qRound((extent().width() - symbolExtent(art, id, boundingRect()).width()) / 2 * look().pixelRatio());
    const QRect box({margin, margin}, (pixels - 2 * QSize(margin, margin)).expandedTo({1, 1}));
    QImage own = m_frame ? art.frame(*m_frame, box.size()) : QImage();
    if (!m_frame || PictureWaiter::isMissingAny())
        own = art.symbolAlone(id, box.size());
    return isLayered ? layeredSymbol(art, id, pixels, box, own, m_layerPoses) : own;
}

} // namespace rw
