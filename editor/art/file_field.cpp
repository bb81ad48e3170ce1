#include "editor/art/file_field.h"

#include "editor/art/art_drop.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "qml/art/words.h"

#include <QDropEvent>
#include <QMenu>

namespace rw {

QIcon fileIcon(const Document &document, const std::string &file, int side)
{
    const AssetKind kind = assetKindOf(qs(file));
    if (!document.look().file(file))
        return icon("warning");
    if (kind != AssetKind::Picture)
        return icon(kind == AssetKind::Sound ? "sound" : kind == AssetKind::Font ? "text" : "assets");
    return document.filePixmap(file, side);
}

FileField::FileField(Document &document, PropertySpec spec, PropertyOwner owner)
    : m_document(document)
    , m_spec(std::move(spec))
    , m_owner(std::move(owner))
{
    setAcceptDrops(true);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &FileField::fillMenu);
    connect(&document, &Document::picturesArrived, this, [this] {
        if (m_shown.second && assetKindOf(m_spec.type) == AssetKind::Picture)
            setIcon(fileIcon(m_document, fileInSet(m_shown.first, "1"), 16));
        for (QAction *action : menu()->isVisible() ? menu()->actions() : QList<QAction *>()) {
            if (action->data().isValid())
                action->setIcon(fileIcon(m_document, action->data().toString().toStdString(), 16));
        }
    });
}

void FileField::refresh()
{
    const std::string value = std::get<std::string>(m_owner.value(m_spec.key));
    const bool named = value.empty() || std::ranges::count(builtInFonts(), value) > 0;
    const bool isSound = m_spec.type == PropertyType::Sound;
    const QString nothing = isSound && m_document.look()[Section::Sounds].contains(m_spec.key) ? tr("Silent")
                            : isSound && m_spec.key != "music"                                 ? tr("Built in")
                            : m_spec.type == PropertyType::Font                                ? tr("The stage's")
                                                                                               : tr("None");
    setText(value.empty() ? nothing : qs(value).section('/', -1).replace('&', "&&"));
    // Setting an icon lays the form out again, even if it is the same.
    const std::string file = fileInSet(value, "1");
    if (const auto now = std::pair(value, m_document.look().file(file)); std::exchange(m_shown, now) != now)
        setIcon(named ? QIcon() : fileIcon(m_document, file, 16));
}

void FileField::fillMenu()
{
    const AssetKind kind = assetKindOf(m_spec.type);
    const bool isSet = m_spec.type == PropertyType::ImageSet;
    menu()->clear();
    menu()->addAction(rw::icon("open"), isSet ? tr("Choose one of the numbered files…") : tr("Choose a file…"), this,
                      [this, kind] {
                          if (const QStringList files = chooseFiles(window(), kind); !files.isEmpty())
                              import(files.first());
                      });
    menu()->addAction(kind == AssetKind::Sound ? tr("Silent") : tr("None"), this, [this] { choose({}); });
    menu()->addSeparator();
    for (const std::string &font : kind == AssetKind::Font ? builtInFonts() : std::vector<std::string>())
        menu()
            ->addAction(qs(font), this, [this, font] { choose(font); })
            ->setFont(m_document.art().font(font == "DSEG" ? "" : font));
    for (const auto &[path, asset] : m_document.look().files) {
        if (assetKindOf(qs(path)) == kind && !isSet)
            menu()
                ->addAction(fileIcon(m_document, path, 16), qs(path).replace('&', "&&"), this,
                            [this, file = path] { choose(file); })
                ->setData(qs(path));
    }
}

void FileField::choose(const std::string &value)
{
    m_document.editTheme(changeLabel(qs(m_spec.label)), [&](Theme &theme) { m_owner.write(theme, m_spec.key, value); });
}

void FileField::import(const QString &path)
{
    const bool isSet = m_spec.type == PropertyType::ImageSet;
    const std::vector<LooseFile> files = loadArt(window(), m_document, isSet ? filesOfSet(path) : QStringList{path});
    if (files.empty())
        return;
    m_document.editTheme(changeLabel(qs(m_spec.label)), [&](Theme &theme) {
        m_owner.write(theme, m_spec.key, isSet ? addFileSet(theme, files) : addFile(theme, files.front()));
    });
}

void FileField::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(assetKindOf(droppedPaths(*event).value(0)) == assetKindOf(m_spec.type));
}

void FileField::dropEvent(QDropEvent *event)
{
    import(droppedPaths(*event).first());
}

} // namespace rw
