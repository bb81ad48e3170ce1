#include "editor/art/assets_panel.h"

#include "core/theme/file_uses.h"
#include "core/theme/named_files.h"
#include "editor/art/art_drop.h"
#include "editor/art/file_field.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QStyledItemDelegate>
#include <QToolBar>
#include <QVBoxLayout>

namespace rw {
namespace {

constexpr int thumbnailSide = 56;
constexpr QSize assetCell(thumbnailSide + 36, thumbnailSide + 42);

/// To measure each cell, the list would have every thumbnail made, seen or not.
class AssetCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return assetCell;
    }
};

} // namespace

AssetsPanel::AssetsPanel(Document &document)
    : Panel(document)
    , m_filter(new QComboBox)
    , m_list(new QListView)
    , m_summary(hintLabel())
{
    addTool("importArt", "folder", tr("Import a folder"), [this] { importArtFolder(this, this->document()); });
    addTool("relink", "link", tr("Relink: use another file in its place"), [this] { relink(); });
    addTool("deleteAsset", "delete", tr("Delete the file from the theme"), [this] {
        if (current())
            removeFiles(tr("Delete a file"), {*current()});
    });
    addTool("deleteUnused", "remove", tr("Delete all unused files"), [this] {
        std::vector<Entry> unused = entries();
        std::erase_if(unused, [](const Entry &entry) { return entry.state != State::Unused; });
        removeFiles(tr("Delete unused files"), unused);
    });
    m_filter->setObjectName("assetFilter");
    m_filter->addItems({tr("All"), tr("Unused"), tr("Missing")});
    toolBar().addWidget(m_filter);

    m_model.cell = [this](int row, int /*column*/) -> GridCell {
        const Entry &entry = m_entries[size_t(row)];
        const QString name = qs(entry.path).section('/', -1);
        return {.text = entry.state == State::Used     ? name
                        : entry.state == State::Unused ? tr("%1\n(unused)").arg(name)
                                                       : tr("%1\n(missing)").arg(name),
                .picture = fileIcon(this->document(), entry.path, thumbnailSide).pixmap(thumbnailSide),
                .colour = entry.state == State::Used     ? QColor()
                          : entry.state == State::Unused ? quietColour()
                                                         : errorColour(),
                .align = Qt::AlignHCenter | Qt::AlignTop,
                .tip = qs(entry.path)};
    };
    m_list->setObjectName("assetList");
    m_list->setModel(&m_model);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setGridSize(assetCell);
    m_list->setItemDelegate(new AssetCells(m_list));
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_summary->setMargin(4);
    column().addWidget(m_list, 1);
    column().addWidget(m_summary);
    connect(m_list, &QListView::doubleClicked, this, &AssetsPanel::relink);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &AssetsPanel::refresh);
    connect(&document, &Document::picturesArrived, m_list->viewport(), qOverload<>(&QWidget::update));
    // Finding every use takes too long to repeat for each move of a drag.
    m_settle.setSingleShot(true);
    m_settle.setInterval(100);
    connect(&m_settle, &QTimer::timeout, this, &AssetsPanel::refresh);
    connect(&document, &Document::changed, &m_settle, qOverload<>(&QTimer::start));
}

void AssetsPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

std::vector<AssetsPanel::Entry> AssetsPanel::entries() const
{
    const NamedFiles named(document().package(), document().theme().id);
    std::vector<Entry> all;
    for (const FileUse &use : fileUses(document().look())) {
        const Entry missing{use.file, State::Missing};
        if (std::ranges::none_of(document().look().files, [&](const auto &file) { return use.covers(file.first); })
            && std::ranges::count(all, missing) == 0)
            all.push_back(missing);
    }
    for (const auto &[path, asset] : document().look().files) {
        // An inherited file is its own theme's to judge.
        if (!isNotice(path))
            all.push_back({path, named.covers(path) || !document().theme().file(path) ? State::Used : State::Unused});
    }
    return all;
}

void AssetsPanel::refresh()
{
    if (!isVisible())
        return;
    m_entries = entries();
    m_summary->setText(
        m_entries.empty()
            ? tr("No files yet. Drop pictures, sounds, fonts or a whole folder on the stage.")
            : tr("Files: %1. Unused: %2. Missing: %3.")
                  .arg(std::ssize(m_entries) - std::ranges::count(m_entries, State::Missing, &Entry::state))
                  .arg(std::ranges::count(m_entries, State::Unused, &Entry::state))
                  .arg(std::ranges::count(m_entries, State::Missing, &Entry::state)));
    if (m_filter->currentIndex() > 0)
        std::erase_if(m_entries,
                      [this](const Entry &entry) { return entry.state != State(m_filter->currentIndex() - 1); });
    m_model.reshape(int(m_entries.size()), {QString()});
}

const AssetsPanel::Entry *AssetsPanel::current() const
{
    return m_list->currentIndex().isValid() ? &m_entries[size_t(m_list->currentIndex().row())] : nullptr;
}

void AssetsPanel::relink()
{
    if (!current()) {
        emit document().notice(tr("Select the file to replace first."));
        return;
    }
    const std::string old = current()->path;
    const bool isSet = current()->state == State::Missing && old.find('#') != std::string::npos;
    const QStringList paths =
        chooseFiles(this, assetKindOf(qs(old)) == AssetKind::Other ? AssetKind::Picture : assetKindOf(qs(old)));
    const std::vector<LooseFile> files =
        paths.isEmpty() ? std::vector<LooseFile>() : loadArt(this, document(), isSet ? filesOfSet(paths[0]) : paths);
    if (files.empty())
        return;
    document().editTheme(tr("Relink a file"), [&](Theme &theme) {
        // A skin swaps a file by having one of the same name, and so does a member of a set.
        const std::vector<FileUse> uses = fileUses(theme);
        if (std::ranges::count(uses, old, &FileUse::file) == 0)
            theme.files[old] = files[0].asset;
        else
            relinkFile(theme, old, isSet ? addFileSet(theme, files) : addFile(theme, files[0]));
    });
}

void AssetsPanel::removeFiles(const QString &label, const std::vector<Entry> &doomed)
{
    document().editTheme(label, [&](Theme &theme) {
        for (const Entry &entry : doomed)
            theme.files.erase(entry.path);
    });
}

} // namespace rw
