#include "qml/stage/look.h"

#include "core/theme/layouts.h"

namespace rw {

Look::Look(QObject *parent)
    : QAbstractListModel(parent)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(80);
    connect(&m_settle, &QTimer::timeout, this, [this] {
        setViewing(m_wantedViewing);
        applyPixelRatio();
    });
    m_listing.setSingleShot(true);
    connect(&m_listing, &QTimer::timeout, this, &Look::listMoreParts);
    show({}, {});
}

void Look::show(const Machine &machine, Theme theme)
{
    m_layout = layOut(machine, theme, m_viewing);
    const auto before = std::exchange(m_art, std::make_shared<Art>(m_cache, machine, std::move(theme)));
    const bool artChanged = !before || !before->drawsLike(*m_art);

    std::map<std::string, int> unmatched;
    for (const Part &each : m_layout.parts)
        unmatched.emplace(each.id, int(&each - m_layout.parts.data()));
    for (int row = int(m_parts.size()) - 1; row >= 0; --row) {
        PartView *view = m_parts[row];
        const auto match = unmatched.find(view->part().id);
        if (match != unmatched.end() && view->canBecome(m_layout.parts[match->second])) {
            view->update(m_layout.parts[match->second], m_art, match->second, artChanged);
            unmatched.erase(match);
            continue;
        }
        removePart(row);
    }
    for (const auto &[id, layer] : unmatched)
        m_parts.push_back(new PartView(m_layout.parts[layer], m_art, layer, this));
    std::stable_partition(m_parts.begin() + m_listed, m_parts.end(),
                          [](const PartView *view) { return !view->part().added; });
    listMoreParts();
    m_animator->rebuild();
    emit changed();
}

void Look::removePart(int row)
{
    PartView *view = m_parts[row];
    const bool isListed = row < m_listed;
    if (isListed)
        beginRemoveRows({}, row, row);
    m_parts.erase(m_parts.begin() + row);
    if (isListed) {
        --m_listed;
        endRemoveRows();
    }
    // Only now, so that it goes after the item that is bound to it.
    view->deleteLater();
}

void Look::listMoreParts()
{
    constexpr int addedPartsAtOnce = 24;
    int wanted = int(m_parts.size());
    if (m_listsGradually) {
        const auto firstAdded = std::find_if(m_parts.begin() + m_listed, m_parts.end(),
                                             [](const PartView *view) { return view->part().added; });
        wanted = std::min(wanted, int(firstAdded - m_parts.begin()) + addedPartsAtOnce);
    }
    if (wanted > m_listed) {
        beginInsertRows({}, m_listed, wanted - 1);
        m_listed = wanted;
        endInsertRows();
    }
    if (m_listed < std::ssize(m_parts))
        m_listing.start(0);
}

PartView *Look::part(const QString &id) const
{
    const std::string wanted = id.toStdString();
    const auto found = std::ranges::find_if(m_parts, [&](const PartView *view) { return view->part().id == wanted; });
    return found == m_parts.end() ? nullptr : *found;
}

bool Look::hasMargins() const
{
    const Part &backdrop = *m_layout.find("backdrop");
    return (size() != stageSize() || m_layout.isSecond) && !backdrop.properties.flag("hidden")
           && !toQRect(backdrop.rect().grown(0.5)).contains(QRectF({}, size()));
}

void Look::setViewing(const Viewing &viewing)
{
    m_wantedViewing = viewing;
    if (std::exchange(m_viewing, viewing) != viewing)
        emit reshaped();
}

void Look::setWindowSize(qreal width, qreal height)
{
    if (!(width > 0 && height > 0))
        return;
    m_wantedViewing = {.aspect = width / height};
    if (m_drawn && orientationFor(m_art->theme(), m_wantedViewing) == m_layout.orientation)
        m_settle.start();
    else
        setViewing(m_wantedViewing);
}

void Look::setPixelRatio(qreal ratio)
{
    if (!(ratio > 0))
        return;
    m_wantedRatio = ratio;
    if (m_drawn)
        m_settle.start();
    else
        applyPixelRatio();
}

void Look::applyPixelRatio()
{
    if (std::exchange(m_pixelRatio, m_wantedRatio) != m_wantedRatio)
        emit pixelRatioChanged();
}

int Look::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_listed;
}

QVariant Look::data(const QModelIndex &index, int role) const
{
    return index.isValid() && role == Qt::UserRole ? QVariant::fromValue(m_parts[index.row()]) : QVariant();
}

QHash<int, QByteArray> Look::roleNames() const
{
    return {{Qt::UserRole, "part"}};
}

} // namespace rw
