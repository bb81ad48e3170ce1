#include "editor/art/import_preview.h"

#include "qml/art/words.h"
#include "qml/player/player_window.h"

#include <QComboBox>
#include <QGridLayout>
#include <QQmlComponent>
#include <QQuickWidget>

namespace rw {

ImportPreview::ImportPreview()
    : m_room(new QWidget)
    , m_quick(new QQuickWidget(m_room))
    , m_screens(new QComboBox)
    , m_shapes(new QComboBox)
{
    m_quick->setResizeMode(QQuickWidget::SizeRootObjectToView);
    m_quick->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_quick->setFocusPolicy(Qt::NoFocus);
    m_quick->hide();
    const auto [component, root] = createPlayerView(*m_quick->engine(), m_player);
    m_quick->setContent({}, component, root);
    m_room->setMinimumSize(320, 180);
    m_room->installEventFilter(this);
    m_screens->setObjectName("previewScreen");
    m_screens->setAccessibleName(tr("Screen", "of the player, to preview"));
    m_shapes->setObjectName("previewShape");
    m_shapes->setAccessibleName(tr("Layout", "landscape or portrait"));
    m_shapes->addItem(tr("Landscape"), QSize(16, 9));
    m_shapes->addItem(tr("Portrait"), QSize(9, 16));

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_screens, 0, 0);
    grid->addWidget(m_shapes, 0, 1);
    grid->addWidget(m_room, 1, 0, 1, 2);
    grid->setRowStretch(1, 1);
    connect(m_screens, &QComboBox::activated, this, &ImportPreview::pose);
    connect(m_shapes, &QComboBox::currentIndexChanged, this, &ImportPreview::placeStage);
}

ImportPreview::~ImportPreview()
{
    // The items refer to the player, so they go first.
    m_room->removeEventFilter(this);
    delete m_quick;
}

void ImportPreview::showPackage(std::shared_ptr<const Package> package, const std::string &themeId)
{
    m_player.setPackage(std::move(package), themeId);
    const QVariant chosen = m_screens->currentData();
    m_screens->clear();
    for (const auto &[keyword, label] : m_player.screenNames())
        m_screens->addItem(label, qs(keyword));
    m_screens->setCurrentIndex(std::max(0, m_screens->findData(chosen)));
    pose();
    m_quick->show();
}

void ImportPreview::pose()
{
    m_player.pose(m_screens->currentData().toString().toStdString());
}

void ImportPreview::placeStage()
{
    QRect place({}, m_shapes->currentData().toSize().scaled(m_room->size(), Qt::KeepAspectRatio));
    place.moveCenter(m_room->rect().center());
    m_quick->setGeometry(place);
}

bool ImportPreview::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        placeStage();
    return false;
}

} // namespace rw
