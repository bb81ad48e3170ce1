#include "qml/lobby/arcade_window.h"

#include "core/io/file_source.h"
#include "qml/art/words.h"
#include "qml/bonus/mine_show.h"
#include "qml/player/player_window.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlProperty>
#include <QQuickItem>
#include <QScreen>

namespace rw {

ArcadeWindow::ArcadeWindow(const QString &profileFolder, const QString &gameName)
    : m_arcade(gameName)
{
    ArcadeOptions *options = m_arcade.options();
    setTitle(m_arcade.title());
    setColor(Qt::black);
    setResizeMode(SizeRootObjectToView);
    setMinimumSize(ArcadeOptions::leastSize);
    options->setRoom(screen()->availableSize());
    resize(options->windowSize());
    engine()->addImportPath("qrc:/qt/qml");
    setInitialProperties({{"arcade", QVariant::fromValue(&m_arcade)}});
    setSource(QUrl("qrc:/qt/qml/Reelwright/ArcadeView.qml"));
    m_arcade.profiles()->start(profileFolder);

    connect(&m_arcade, &Arcade::seatWanted, this, [this](const QString &key, bool withNote) {
        visit(key, m_arcade.shelf()->find(key)->machine.package);
        if (m_player && withNote)
            m_player->feedFirstNote();
    });
    connect(options, &ArcadeOptions::changed, this, [this, options] {
        if (m_player)
            m_player->setPreferences(options->preferences());
    });
    connect(options, &ArcadeOptions::languageChanged, engine(), &QQmlEngine::retranslate);
    connect(options, &ArcadeOptions::windowChanged, this, &ArcadeWindow::applyWindowOptions);
    connect(this, &QWindow::screenChanged, options, [options](const QScreen *screen) {
        if (screen)
            options->setRoom(screen->availableSize());
    });
    // A window manager may change the size and the state in either order, so both are read once they rest.
    m_sizeSettled.setSingleShot(true);
    m_sizeSettled.setInterval(250);
    connect(&m_sizeSettled, &QTimer::timeout, this, &ArcadeWindow::noteSize);
    connect(this, &QWindow::activeChanged, &m_arcade, [this] {
        if (isActive() && !m_player)
            m_arcade.profiles()->refresh();
    });
    const auto startShelf = [this] { m_arcade.shelf()->setActive(!m_player); };
    connect(this, &QQuickWindow::frameSwapped, &m_arcade, startShelf,
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
}

ArcadeWindow::~ArcadeWindow()
{
    if (m_sizeSettled.isActive())
        noteSize();
    m_playerView.reset();
    delete rootObject();
}

void ArcadeWindow::setFileChoosers(FileChooser toOpen, FileChooser toSave)
{
    m_arcade.setMachineChooser(std::move(toOpen));
    m_saveChooser = std::move(toSave);
}

void ArcadeWindow::open()
{
    if (const QStringList keys = bundledMachineIds(); m_arcade.isStandAlone() && keys.size() == 1) {
        const QString &key = keys.first();
        if (const ShelvedMachine machine = readForShelf(key); machine.package)
            visit(key, machine.package);
        else
            emit m_arcade.noticed(tr("This machine cannot be played"), machine.errors);
    }
    applyWindowOptions();
    setVisible(true);
}

void ArcadeWindow::visit(const QString &key, std::shared_ptr<const Package> package, std::string themeId)
{
    m_arcade.shelf()->remember(key);
    const Profile *profile = m_arcade.profiles()->current();
    if (!profile) {
        emit m_arcade.profilesWanted();
        return;
    }
    if (const ShelfEntry *entry = m_arcade.shelf()->find(key); entry && themeId.empty())
        themeId = package->theme(entry->chosenTheme()).id;
    const QString name = qs(package->machine.name);
    ArcadeOptions *options = m_arcade.options();
    auto player = std::make_unique<Player>();
    player->setPreferences(options->preferences());
    player->setFileChooser(m_saveChooser);
    MineShow::of(player->director()).setPlayerName(m_arcade.profiles()->name());
    try {
        player->takeSeat(profile->till(key), std::move(package), themeId);
    } catch (const rw::Error &error) {
        emit m_arcade.noticed(tr("This profile cannot play now"), error.what());
        return;
    }
    m_playerView.reset();
    m_player = std::move(player);
    // Queued, because the button that asks is destroyed by the answer.
    connect(m_player.get(), &Player::quitRequested, this, &ArcadeWindow::leave, Qt::QueuedConnection);
    connect(m_player.get(), &Player::optionsRequested, &m_arcade, &Arcade::optionsWanted);
    connect(m_player.get(), &Player::fullScreenRequested, options,
            [options] { options->setFullScreen(!options->isFullScreen()); });

    const auto [component, view] = createPlayerView(*engine(), *m_player);
    delete component;
    auto *seat = rootObject()->property("seat").value<QQuickItem *>();
    m_playerView.reset(qobject_cast<QQuickItem *>(view));
    m_playerView->setParentItem(seat);
    QQmlProperty::write(view, "anchors.fill", QVariant::fromValue(seat));
    setTitle(name);
    // A machine can be played in a narrower window than the lobby needs.
    setMinimumSize({240, 160});
    m_arcade.setPlaying(true);
    if (m_arcade.isAudible()) {
        m_player->sounds().setMuted(false);
        m_player->sounds().setLooping("music", true);
    }
    if (m_arcade.isStandAlone())
        m_player->feedFirstNote();
}

void ArcadeWindow::leave()
{
    m_playerView.reset();
    m_player.reset();
    setTitle(m_arcade.title());
    setMinimumSize(ArcadeOptions::leastSize);
    if (windowStates() == Qt::WindowNoState)
        resize(size().expandedTo(ArcadeOptions::leastSize));
    m_arcade.setPlaying(false);
}

void ArcadeWindow::applyWindowOptions()
{
    const ArcadeOptions &options = *m_arcade.options();
    setWindowStates(options.isFullScreen() ? Qt::WindowFullScreen : Qt::WindowNoState);
    if (!options.isFullScreen())
        resize(options.windowSize());
}

void ArcadeWindow::noteSize()
{
    if (windowStates() == Qt::WindowNoState)
        m_arcade.options()->noteWindowSize(size());
    if (!windowStates().testFlag(Qt::WindowMinimized))
        m_arcade.options()->setFullScreen(windowStates().testFlag(Qt::WindowFullScreen));
}

void ArcadeWindow::resizeEvent(QResizeEvent *event)
{
    QQuickView::resizeEvent(event);
    m_sizeSettled.start();
}

} // namespace rw
