#include "qml/stage/drawn_item.h"

#include "qml/art/part_picture.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>

#include <numeric>

namespace rw {
namespace {

constexpr int largestTexture = 8192;

QSize withinTextureLimit(const QSizeF &size)
{
    return size.boundedTo({largestTexture, largestTexture}).toSize().expandedTo({1, 1});
}

/// Whether its last row and its last column are clear, so that it has no neighbour to meet there.
bool endsClear(const QImage &image)
{
    return inkedArea(image, {0, image.height() - 1, image.width(), 1}, 1).isEmpty()
           && inkedArea(image, {image.width() - 1, 0, 1, image.height()}, 1).isEmpty();
}

} // namespace

QSize pixelSize(const QPainter &painter, const QSizeF &size)
{
    const QTransform &transform = painter.worldTransform();
    return withinTextureLimit({size.width() * std::hypot(transform.m11(), transform.m12()),
                               size.height() * std::hypot(transform.m21(), transform.m22())});
}

DrawnItem::DrawnItem(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setSmooth(false);
    connect(this, &DrawnItem::redrawn, this, &DrawnItem::invalidate);
    connect(this, &QQuickItem::visibleChanged, this, &QQuickItem::polish);
    connect(this, &QQuickItem::visibleChanged, this, &DrawnItem::startPlaying);
}

void DrawnItem::setPart(PartView *part)
{
    if (part == m_part)
        return;
    if (m_part)
        m_part->disconnect(this);
    m_part = part;
    if (part) {
        connect(part, &PartView::restyled, this, &DrawnItem::redrawn);
        connect(part, &PartView::moved, this, [this] {
            if (std::exchange(m_turned, m_part->rotation() != 0) != (m_part->rotation() != 0))
                update();
        });
        m_turned = part->rotation() != 0;
        connect(part, &PartView::animated, this, &DrawnItem::followPartEffect);
        followPartEffect();
        connect(&look(), &Look::pixelRatioChanged, this, &DrawnItem::invalidate, Qt::UniqueConnection);
    }
    emit redrawn();
}

Look &DrawnItem::look() const
{
    return *static_cast<Look *>(m_part->parent());
}

void DrawnItem::setEffect(const PictureEffect &effect, const Affine &transform)
{
    if (std::exchange(m_effect, effect) != effect) {
        m_effectIsStale = true;
        polish();
    }
    const bool shifted = transform != Affine(), warped = !transform.onlyMoves();
    if (shifted != m_isShifted || warped != m_isWarped)
        update();
    m_isShifted = shifted;
    m_isWarped = warped;
}

void DrawnItem::invalidate()
{
    m_stale = true;
    polish();
}

void DrawnItem::geometryChange(const QRectF &now, const QRectF &before)
{
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        invalidate();
}

QImage DrawnItem::picture(QSize pixels)
{
    QImage image = blankImage(pixels);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(pixels.width() / width(), pixels.height() / height());
    draw(painter);
    return image;
}

void DrawnItem::draw(QPainter & /*painter*/) {}

int DrawnItem::duePage(const std::vector<int> &times) const
{
    const Animator &animator = *look().animator();
    if (times.empty() || animator.time().still)
        return stillPage;
    double time = std::fmod(animator.loopTimeOf(*m_part), std::reduce(times.begin(), times.end()));
    return int(std::ranges::find_if(times, [&](int length) { return (time -= length) < 0; }) - times.begin());
}

int DrawnItem::pageOf(const std::string &file) const
{
    const std::vector<int> times = m_part->art().pageTimes(file);
    if (times.empty())
        return stillPage;
    // A page that is slow to make is shown late, and others are skipped, or none would ever arrive in time.
    const auto awaited = m_awaitedPages.find(file);
    const bool isAwaited = awaited != m_awaitedPages.end() && awaited->second < std::ssize(times);
    return m_pages[file] = isAwaited ? awaited->second : duePage(times);
}

void DrawnItem::startPlaying()
{
    if (!m_part || m_pages.empty())
        return;
    connect(look().animator(), &Animator::framed, this, &DrawnItem::turnPages, Qt::UniqueConnection);
    emit look().animator() -> clock().changed();
}

void DrawnItem::turnPages()
{
    if (!m_part || m_pages.empty() || !isVisible())
        return;
    look().animator()->keepMoving(MotionClock::Pace::Ambient);
    const auto isOver = [&](const auto &each) { return each.second != duePage(m_part->art().pageTimes(each.first)); };
    if (m_awaitedPages.empty() && std::ranges::any_of(m_pages, isOver))
        invalidate();
}

void DrawnItem::drawFile(QPainter &painter, const QRectF &target, const std::string &file, Fit fit) const
{
    painter.drawImage(target, m_part->art().picture(file, pixelSize(painter, target.size()), fit, {}, pageOf(file)));
}

void DrawnItem::updatePolish()
{
    if (!isVisible() || !m_part || !(m_stale || m_effectIsStale))
        return;
    if (m_stale)
        drawPlainImage();
    m_effectIsStale = false;
    m_image = withEffect(m_plainImage, m_effect);
    update();
}

void DrawnItem::drawPlainImage()
{
    m_stale = false;
    look().noteDrawn();
    const QRectF area = extent();
    const QSizeF wanted = area.size() * look().pixelRatio();
    QImage image;
    m_waiter.forget();
    const bool wasPlaying = !std::exchange(m_pages, {}).empty();
    const bool isWhole =
        m_waiter.attempt([&] { image = size().isEmpty() ? QImage() : picture(withinTextureLimit(wanted)); });
    m_awaitedPages = isWhole ? std::map<std::string, int>() : m_pages;
    if (!wasPlaying)
        startPlaying();
    if (isWhole || m_plainImage.isNull() || !mayShowLastPicture())
        m_plainImage = image;
    m_inked = {};
    m_imageRect = area;
    if (!m_plainImage.isNull() && m_plainImage.size() == wanted.toSize()
        && (keepsEveryPixel() || endsClear(m_plainImage)))
        m_imageRect.setSize(QSizeF(m_plainImage.size()) / look().pixelRatio());
}

QSGNode *DrawnItem::updatePaintNode(QSGNode *node, UpdatePaintNodeData * /*data*/)
{
    if (m_image.isNull()) {
        delete node;
        return nullptr;
    }
    auto *imageNode = node ? static_cast<QSGImageNode *>(node) : window()->createImageNode();
    if (std::exchange(m_uploaded, m_image.cacheKey()) != m_image.cacheKey() || !node) {
        imageNode->setOwnsTexture(true);
        imageNode->setTexture(window()->createTextureFromImage(m_image));
    }
    // The software renderer moves a picture by whole pixels, smoothed or not.
    const bool glides = m_isShifted && window()->rendererInterface()->graphicsApi() != QSGRendererInterface::Software;
    imageNode->setFiltering(smooth() || m_turned || m_isWarped || glides ? QSGTexture::Linear : QSGTexture::Nearest);
    // Turning a clear pixel costs as much as any other.
    const QRectF source = m_turned || m_isWarped ? inkedPixels() : m_image.rect();
    const double across = m_imageRect.width() / m_image.width(), down = m_imageRect.height() / m_image.height();
    imageNode->setSourceRect(source);
    imageNode->setRect(source == m_image.rect()
                           ? m_imageRect
                           : QTransform(across, 0, 0, down, m_imageRect.x(), m_imageRect.y()).mapRect(source));
    return imageNode;
}

QRect DrawnItem::inkedPixels()
{
    // Smoothing needs a clear edge to fade into.
    constexpr QMargins edge(2, 2, 2, 2);
    if (m_inked.isNull())
        m_inked = (inkedArea(m_plainImage, m_plainImage.rect(), 1) + edge) & m_plainImage.rect();
    return m_inked;
}

} // namespace rw
