#include "qml/player/player_window.h"

#include "qml/art/words.h"

#include <QDir>
#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QScreen>

// qmltyperegistrar writes it.
void qml_register_types_Reelwright(); // NOLINT(readability-identifier-naming)

namespace rw {

std::pair<QQmlComponent *, QObject *> createPlayerView(QQmlEngine &engine, Player &player)
{
    // Nothing else names it, so a linker would leave the types out.
    [[maybe_unused]] const volatile auto registration = &qml_register_types_Reelwright;
    engine.addImportPath("qrc:/qt/qml");
    auto *component = new QQmlComponent(&engine, QUrl("qrc:/qt/qml/Reelwright/PlayerView.qml"), &engine);
    return {component, component->createWithInitialProperties({{"player", QVariant::fromValue(&player)}})};
}

void chooseQuickBackend()
{
    // On a full disk Qt 6.4 leaves files of this cache cut short, and then crashes on them at every start.
    qputenv("QML_DISABLE_DISK_CACHE", "1");
#ifdef Q_OS_LINUX
    // On the CPU, the software backend is about ten times as fast as OpenGL.
    const bool hasGpu =
        !QDir("/dev/dri").entryList({"render*"}, QDir::System).isEmpty() || QFile::exists("/dev/nvidia0");
    if ((!hasGpu || QGuiApplication::platformName() == "offscreen") && qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND"))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
#endif
}

PlayerWindow::PlayerWindow(std::shared_ptr<const Package> package, const std::string &themeId)
{
    setTitle(qs(package->machine.name));
    m_player.setPackage(std::move(package), themeId);
    setResizeMode(SizeRootObjectToView);
    resize(m_player.look()->size().toSize());
    const auto [component, root] = createPlayerView(*engine(), m_player);
    setContent(component->url(), component, root);
    connect(&m_player, &Player::quitRequested, this, &QWindow::close);
    connect(&m_player, &Player::fullScreenRequested, this,
            [this] { setVisibility(visibility() == FullScreen ? Windowed : FullScreen); });
}

PlayerWindow::~PlayerWindow()
{
    // The items refer to the player, so they go first.
    delete rootObject();
}

void PlayerWindow::open()
{
    const QSize room = screen()->availableSize() * 0.9;
    if (width() > room.width() || height() > room.height())
        resize(size().scaled(room, Qt::KeepAspectRatio));
    setMinimumSize({240, 160});
    show();
    m_player.sounds().setMuted(false);
    m_player.sounds().setLooping("music", true);
}

QImage renderScreen(const Package &package, const std::string &themeId, const std::string &screen,
                    const std::optional<Stops> &stops, QSize size, std::optional<double> time)
{
    const auto restore =
        qScopeGuard([was = PictureWaiter::setInBackground(false)] { PictureWaiter::setInBackground(was); });
    PlayerWindow window(std::make_shared<Package>(package), themeId);
    window.player().pose(screen, stops);
    if (time)
        window.player().setPoseTime(time);
    window.player().cabinet()->odds().wait();
    window.player().help()->awaitReturns();
    if (!size.isEmpty())
        window.resize(size);
    window.rootObject()->setSize(window.size());
    return window.grabWindow();
}

} // namespace rw
