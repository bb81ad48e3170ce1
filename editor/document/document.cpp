#include "editor/document/document.h"

#include "core/formats/editions.h"
#include "core/machine/edits.h"
#include "core/theme/layouts.h"
#include "core/theme/sequences.h"
#include "core/theme/skins.h"
#include "editor/document/pay_copies.h"
#include "qml/art/symbol_fit.h"

#include <QGuiApplication>
#include <QPixmap>

namespace rw {

int newGesture()
{
    static int last = 0;
    return ++last;
}

class Document::Step : public QUndoCommand
{
public:
    Step(Document &document, const EditTag &tag, Snapshot changed)
        : QUndoCommand(tag.label)
        , before(document.m_package)
        , after(std::move(changed))
        , m_document(document)
        , m_gesture(tag.gesture)
    {
    }

    void undo() override { m_document.show(before); }
    void redo() override { m_document.show(after); }
    int id() const override { return m_gesture ? m_gesture : -1; }
    bool mergeWith(const QUndoCommand *later) override
    {
        after = static_cast<const Step *>(later)->after;
        setObsolete(*before == *after);
        return true;
    }

    mutable Snapshot before;
    mutable Snapshot after;

private:
    Document &m_document;
    int m_gesture;
};

Document::Document(QObject *parent)
    : QObject(parent)
{
    m_arrivals.setSingleShot(true);
    m_arrivals.setInterval(120);
    connect(&m_arrivals, &QTimer::timeout, this, [this] {
        if (std::exchange(m_symbolsArrived, false))
            emit designChanged();
        emit picturesArrived();
    });
    show(std::make_shared<Package>());
}

void Document::noteArrival(bool isSymbol)
{
    m_symbolsArrived = m_symbolsArrived || isSymbol;
    if (!m_arrivals.isActive())
        m_arrivals.start();
}

void Document::reset(Package package)
{
    m_history.clear();
    m_symbolWaiter.forget();
    m_fileWaiter.forget();
    m_scope = {};
    m_changesOtherPays = false;
    m_themeId.clear();
    m_viewing = {};
    select({});
    m_package.reset();
    show(std::make_shared<Package>(std::move(package)));
    emit replaced();
}

void Document::show(Snapshot package, bool scopeChanged)
{
    const Snapshot before = std::exchange(m_package, std::move(package));
    const bool mathsDiffers = !before || before->machine != machine() || before->edition() != m_package->edition()
                              || before->editions != m_package->editions;
    if (std::ranges::count(machine().storedSpins(), m_scope) == 0)
        m_scope = {};
    if (mathsDiffers || scopeChanged)
        m_spin = machine().spinOf(m_scope);
    const std::unique_ptr<Art> oldArt =
        std::exchange(m_art, std::make_unique<Art>(m_cache, machine(), m_package->look(m_themeId)));
    m_layout = layOut(machine(), look(), m_viewing);
    const bool selectionShrank =
        std::erase_if(m_selection, [this](const std::string &id) { return !m_layout.find(id); }) > 0
        || (m_subject && !has(*m_subject) && std::exchange(m_subject, std::nullopt));

    if (mathsDiffers)
        emit mathsChanged();
    if (selectionShrank)
        emit selectionChanged();
    if (mathsDiffers || scopeChanged || !oldArt->drawsLike(*m_art))
        emit designChanged();
    emit changed();
}

void Document::edit(const EditTag &tag, const std::function<void(Package &)> &change)
{
    const auto refuse = [this](const std::string &reason) {
        emit notice(tr("Not changed: %1.").arg(QString::fromStdString(reason)));
        emit designChanged();
        emit changed();
    };
    auto after = std::make_shared<Package>(*m_package);
    try {
        change(*after);
        keepInEdition(*after);
    } catch (const Error &error) {
        refuse(error.what());
        return;
    }
    keepSkinsFiles(*m_package, *after);
    for (Theme &each : after->themes) {
        std::erase_if(each.parts, [](const PartLook &part) { return part.saysNothing(); });
        std::erase_if(each.symbols, [](const auto &symbol) { return symbol.second == SymbolLook(); });
        std::erase_if(each.features, [](const auto &feature) { return feature.second == FeatureLook(); });
        std::erase_if(each.groups, [](const Animated &group) { return group == Animated{group.id}; });
    }
    // Such a theme could not be opened again.
    if (const Faults faults = motionFaults(after->theme(m_themeId));
        !faults.empty() && faults.size() > motionFaults(theme()).size()) {
        refuse(faults.back().message);
        return;
    }
    if (*after != *m_package)
        m_history.push(new Step(*this, tag, std::move(after)));
}

void Document::editMachine(const EditTag &tag, const std::function<void(Machine &)> &change)
{
    edit(tag, [&](Package &package) { change(package.machine); });
}

void Document::editSpin(const EditTag &tag, const std::function<void(SpinDesign &)> &change)
{
    editMachine(tag, [&](Machine &machine) {
        SpinDesign changedSpin = m_spin;
        change(changedSpin);
        const std::vector<SpinId> others =
            m_changesOtherPays ? otherPayTables(machine, m_scope) : std::vector<SpinId>();
        setSpin(machine, m_scope, changedSpin);
        if (changedSpin.pays != m_spin.pays) {
            for (const SpinId &other : others)
                repeatChange(m_spin.pays, changedSpin.pays, machine.storedSpin(other).pays);
        }
    });
}

void Document::editTheme(const EditTag &tag, const std::function<void(Theme &)> &change)
{
    edit(tag, [&](Package &package) { change(package.theme(m_themeId)); });
}

void Document::arrange(const EditTag &tag, const std::function<void(Arranger &)> &change)
{
    editTheme(tag, [&](Theme &edited) {
        Arranger arranger(edited, look(), m_layout);
        change(arranger);
    });
}

void Document::rewriteHistory(const std::function<void(Package &)> &change)
{
    std::map<Snapshot, Snapshot> rewritten;
    const auto rewrite = [&](const Snapshot &old) {
        if (!rewritten.contains(old)) {
            auto package = std::make_shared<Package>(*old);
            change(*package);
            rewritten[old] = package;
        }
        return rewritten[old];
    };
    for (int index = 0; index < m_history.count(); ++index) {
        const auto *step = static_cast<const Step *>(m_history.command(index));
        step->before = rewrite(step->before);
        step->after = rewrite(step->after);
    }
    show(rewrite(m_package));
}

void Document::showEdition(const std::string &id)
{
    if (id == m_package->edition())
        return;
    auto shown = std::make_shared<Package>(*m_package);
    useEdition(*shown, id);
    show(std::move(shown));
}

void Document::setScope(const SpinId &id)
{
    if (std::exchange(m_scope, id) != id)
        show(m_package, true);
}

void Document::setThemeId(const std::string &id)
{
    if (std::exchange(m_themeId, id) != id)
        show(m_package);
}

void Document::setViewing(const Viewing &viewing)
{
    if (std::exchange(m_viewing, viewing) != viewing)
        show(m_package);
}

void Document::showLayout(Orientation orientation)
{
    // The main layout is not named, so that it stays on show while its stage is given another shape.
    setViewing(orientation == mainOrientation(look()) ? Viewing() : Viewing{orientation});
    if (m_layout.orientation != orientation)
        emit notice(tr("This theme has one layout only. With nothing selected, the Inspector can turn the other on."));
}

QPixmap Document::symbolPixmap(const std::string &id, int side) const
{
    const qreal ratio = qGuiApp->devicePixelRatio();
    // Every size comes from one picture, so a menu or a dialog finds it ready once any panel has shown the symbol.
    constexpr int masterSide = 128;
    QImage master;
    const bool isWhole =
        m_symbolWaiter.attempt([&] { master = m_art->symbol(id, QSize(1, 1) * std::max(side, masterSide) * ratio); });
    const QSize size = QSize(side, side) * ratio;
    const QRect extent = symbolExtent(*m_art, id, QRectF({}, size)).toRect();
    const auto reduce = [&] {
        return master.scaled(extent.size().expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .copy({-extent.topLeft(), size});
    };
    const QString key = QString::asprintf("icon %lld %d %d,%d,%d", master.cacheKey(), size.width(), extent.x(),
                                          extent.y(), extent.width());
    QPixmap pixmap = QPixmap::fromImage(isWhole ? m_cache->remembered(key, reduce) : blankImage(size));
    pixmap.setDevicePixelRatio(ratio);
    return pixmap;
}

QPixmap Document::filePixmap(const std::string &file, int side) const
{
    QImage image;
    m_fileWaiter.attempt(
        [&] { image = m_art->picture(file, QSize(side, side) * qGuiApp->devicePixelRatio(), Fit::Contain); });
    return QPixmap::fromImage(image);
}

void Document::select(PartIds ids)
{
    if (ids == m_selection && !m_subject)
        return;
    m_selection = std::move(ids);
    m_subject.reset();
    emit selectionChanged();
}

bool Document::has(const ClipOwner &subject) const
{
    switch (subject.kind) {
    case ClipOwner::Kind::Part:
        return m_layout.find(subject.id) != nullptr;
    case ClipOwner::Kind::Group:
        return std::ranges::any_of(m_layout.parts,
                                   [&](const Part &part) { return part.properties.text("group") == subject.id; });
    case ClipOwner::Kind::Symbol:
        return subject.id == everyOne || std::ranges::count(machine().allSymbolIds(), subject.id) > 0;
    case ClipOwner::Kind::Layer:
        return look().symbols.contains(subject.id)
               && std::ranges::count(look().symbols.at(subject.id).layers, subject.layer, &Animated::id) > 0;
    case ClipOwner::Kind::Tier:
        return std::ranges::count(tiersOf(look()), subject.id, &Animated::id) > 0;
    case ClipOwner::Kind::Intro:
    case ClipOwner::Kind::Outro:
        break;
    }
    return subject.id == everyOne || machine().findFeature(subject.id) >= 0;
}

void Document::selectSubject(const ClipOwner &subject)
{
    if (subject == m_subject || !has(subject))
        return;
    if (subject.kind == ClipOwner::Kind::Part) {
        select({subject.id});
        return;
    }
    m_selection.clear();
    m_subject = subject;
    emit selectionChanged();
}

} // namespace rw
