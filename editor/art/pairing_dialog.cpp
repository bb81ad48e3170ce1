#include "editor/art/pairing_dialog.h"

#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace rw {
namespace {

constexpr QSize pairingThumbnail(44, 44);

} // namespace

QTreeWidget *choiceList(const QStringList &titles)
{
    auto *list = new QTreeWidget;
    list->setHeaderLabels(titles);
    list->setRootIsDecorated(false);
    list->setIconSize(pairingThumbnail);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    list->setMinimumSize(560, 420);
    return list;
}

void addChoiceRow(QTreeWidget &list, const QIcon &picture, const QString &name, QComboBox *choice)
{
    auto *item = new QTreeWidgetItem(&list, {name});
    item->setIcon(0, picture);
    item->setSizeHint(0, pairingThumbnail + QSize(4, 4));
    choice->setObjectName(name);
    choice->setAccessibleName(name);
    choice->setMaxVisibleItems(20);
    followDocumentUndo(choice);
    list.setItemWidget(item, 1, sideBySide({choice}));
}

PairingDialog::PairingDialog(QWidget *parent, const Document &document, const std::vector<LooseFile> &files,
                             const std::vector<ArtSlot> &guesses)
    : QDialog(parent)
    , m_targets(guesses)
{
    setWindowTitle(tr("Pair the files"));
    QTreeWidget *list = choiceList({tr("File"), tr("Use it for")});
    for (const bool placed : {false, true}) {
        for (size_t index = 0; index < files.size(); ++index) {
            if ((guesses[index] != ArtSlot()) != placed)
                continue;
            const LooseFile &file = files[index];
            std::vector<ArtSlot> choices = slotsFor(file.kind, document.machine(), document.look(), document.layout());
            choices.insert(choices.begin(), ArtSlot());
            auto *choice = new QComboBox;
            for (const ArtSlot &slot : choices)
                choice->addItem(slot == ArtSlot() ? tr("Leave it out") : slot.label);
            choice->setCurrentIndex(int(std::ranges::find(choices, guesses[index]) - choices.begin()));
            connect(choice, &QComboBox::currentIndexChanged, this,
                    [this, index, choices](int chosen) { m_targets[index] = choices[size_t(chosen)]; });
            const QIcon picture =
                file.kind == AssetKind::Picture
                    ? QPixmap::fromImage(document.art().cache().picture(file.asset, pairingThumbnail * 2, Fit::Contain))
                    : icon(file.kind == AssetKind::Sound ? "sound" : "text");
            addChoiceRow(*list, picture, file.name, choice);
        }
    }
    auto *column = new QVBoxLayout(this);
    column->addWidget(hintLabel(tr("%1 of %2 files found their place by name. Say what the others are for.")
                                    .arg(std::ssize(files) - std::ranges::count(guesses, ArtSlot()))
                                    .arg(files.size())));
    column->addWidget(list);
    addDialogButtons(*this);
}

} // namespace rw
