#include "qml/reels/particle_field.h"

#include "qml/art/particle_art.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace rw {
namespace {

/// Its children are transforms, each over an opacity over an image. It is a transform itself because the software
/// renderer forgets what lies above a plain node.
struct ParticlesNode : QSGTransformNode {
    std::vector<std::unique_ptr<QSGTexture>> textures;
};

} // namespace

ParticleField::ParticleField(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
}

void ParticleField::setPart(PartView *part)
{
    m_part = part;
    if (!part)
        return;
    connect(part, &PartView::restyled, this, &ParticleField::restyle);
    connect(part, &PartView::moved, this, &ParticleField::restyle);
    connect(&look(), &Look::pixelRatioChanged, this, &ParticleField::restyle);
    connect(look().animator(), &Animator::framed, this, &ParticleField::follow);
    restyle();
}

void ParticleField::restyle()
{
    if (!m_part)
        return;
    m_emitter.emplace(m_part->part());
    m_frameTime = particleFrameTime(m_part->art(), m_part->part());
    m_tumbles = particlesTumble(m_part->art(), m_part->part());
    m_pictures.clear();
    emit look().animator() -> clock().changed();
}

void ParticleField::follow()
{
    if (!m_part || !m_board)
        return;
    Animator &animator = *look().animator();
    const bool hadAny = !std::exchange(m_particles, {}).empty();
    if (isVisible() && m_part->motionOpacity() > 0) {
        m_particles =
            m_emitter->particlesAt(animator.time(), [this](CellPlace cell) { return m_board->cellRect(cell); });
        if (m_emitter->isBusy(animator.time()))
            animator.keepMoving(MotionClock::Pace::Full);
        else if (m_emitter->movesWhenIdle())
            animator.keepMoving(MotionClock::Pace::Ambient);
    }
    if (m_pictures.empty() && !m_particles.empty()) {
        const Part &part = m_part->part();
        const double side =
            part.number("size") * std::max(1.0, part.number("size_end")) * part.zoom * look().pixelRatio();
        m_waiter.forget();
        m_waiter.attempt([&] { m_pictures = particlePictures(m_part->art(), part, std::clamp(qRound(side), 4, 512)); });
        m_picturesAreNew = true;
    }
    if (hadAny || !m_particles.empty())
        update();
}

QSGNode *ParticleField::updatePaintNode(QSGNode *node, UpdatePaintNodeData * /*data*/)
{
    if (std::exchange(m_picturesAreNew, false) || m_particles.empty() || m_pictures.empty())
        delete std::exchange(node, nullptr);
    if (m_particles.empty() || m_pictures.empty())
        return nullptr;
    auto *root = node ? static_cast<ParticlesNode *>(node) : new ParticlesNode;
    for (size_t index = root->textures.size(); index < m_pictures.size(); ++index)
        root->textures.emplace_back(window()->createTextureFromImage(m_pictures[index]));

    QSGNode *next = root->firstChild();
    for (const Particle &particle : m_particles) {
        const size_t frame = particle.lot + (m_frameTime > 0 ? size_t(particle.age / m_frameTime) : 0);
        QSGTexture *texture = root->textures[frame % root->textures.size()].get();
        if (!next) {
            QSGImageNode *image = window()->createImageNode();
            image->setTexture(texture);
            image->setFiltering(QSGTexture::Linear);
            image->setSourceRect(m_pictures.front().rect());
            image->setRect(QRectF(m_pictures.front().rect()));
            next = new QSGTransformNode;
            next->appendChildNode(new QSGOpacityNode);
            next->firstChild()->appendChildNode(image);
            root->appendChildNode(next);
        }
        const double side = m_pictures.front().width(), scale = particle.size / side;
        const double face = m_tumbles ? std::abs(std::cos(particle.age * 0.007 + particle.lot)) : 1;
        QTransform place = QTransform::fromTranslate(particle.at.x, particle.at.y);
        place.rotate(particle.rotation).scale(scale * (0.12 + 0.88 * face), scale).translate(-side / 2, -side / 2);
        static_cast<QSGTransformNode *>(next)->setMatrix(place);
        static_cast<QSGOpacityNode *>(next->firstChild())->setOpacity(particle.opacity);
        if (auto *image = static_cast<QSGImageNode *>(next->firstChild()->firstChild()); image->texture() != texture)
            image->setTexture(texture);
        next = next->nextSibling();
    }
    while (next)
        delete std::exchange(next, next->nextSibling());
    return root;
}

} // namespace rw
