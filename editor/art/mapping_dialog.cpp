#include "editor/art/mapping_dialog.h"

#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace rw {
namespace {

constexpr QSize choiceThumbnail(44, 44);

QTreeWidget *choiceList(const QStringList &titles)
{
    auto *list = new QTreeWidget;
    list->setHeaderLabels(titles);
    list->setRootIsDecorated(false);
    list->setIconSize(choiceThumbnail);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    list->setMinimumSize(560, 420);
    return list;
}

void addChoiceRow(QTreeWidget &list, const QIcon &picture, const QString &name, QComboBox *choice)
{
    auto *item = new QTreeWidgetItem(&list, {name});
    item->setIcon(0, picture);
    item->setSizeHint(0, choiceThumbnail + QSize(4, 4));
    choice->setObjectName(name);
    choice->setAccessibleName(name);
    choice->setMaxVisibleItems(20);
    followDocumentUndo(choice);
    list.setItemWidget(item, 1, sideBySide({choice}));
}

} // namespace

MappingDialog::MappingDialog(QWidget *parent, const Document &document, const Package &donor)
    : QDialog(parent)
    , m_document(document)
    , m_donor(donor)
    , m_themes(new QComboBox)
    , m_list(choiceList({tr("Symbol here"), tr("Takes the look of")}))
{
    setWindowTitle(tr("Take a theme from %1").arg(qs(donor.machine.name)));
    for (const Theme &theme : donor.themes)
        m_themes->addItem(qs(theme.title()));
    auto *form = new QFormLayout(this);
    form->addRow(tr("Theme"), m_themes);
    form->addRow(m_list);
    addDialogButtons(*this);
    connect(m_themes, &QComboBox::currentIndexChanged, this, &MappingDialog::fillList);
    guessMapping();
    fillList();
}

Theme MappingDialog::chosenLook() const
{
    return m_donor.look(m_donor.themes[size_t(m_themes->currentIndex())].id);
}

void MappingDialog::guessMapping()
{
    // The same id first, then wild for wild and plain for plain, in order.
    std::vector<Symbol> spare = m_donor.machine.spin.symbols;
    for (const bool byId : {true, false}) {
        for (const Symbol &own : m_document.machine().spin.symbols) {
            const auto match = std::ranges::find_if(spare, [&](const Symbol &other) {
                return byId ? qs(other.id).compare(qs(own.id), Qt::CaseInsensitive) == 0
                            : other.wild.has_value() == own.wild.has_value();
            });
            if (match != spare.end() && m_mapping.emplace(own.id, match->id).second)
                spare.erase(match);
        }
    }
}

void MappingDialog::fillList()
{
    const Art art(std::make_shared<PictureCache>(), m_donor.machine, chosenLook());
    m_list->clear();
    for (const std::string &id : m_document.machine().allSymbolIds()) {
        auto *choice = new QComboBox;
        choice->setIconSize({32, 32});
        choice->addItem(tr("No picture"));
        for (const std::string &other : m_donor.machine.allSymbolIds())
            choice->addItem(QPixmap::fromImage(art.symbol(other, {64, 64})), qs(art.theme().symbolName(other)),
                            qs(other));
        choice->setCurrentIndex(std::max(0, choice->findData(qs(m_mapping[id]))));
        connect(choice, &QComboBox::currentIndexChanged, this,
                [this, choice, id] { m_mapping[id] = choice->currentData().toString().toStdString(); });
        addChoiceRow(*m_list, m_document.symbolPixmap(id, 44), qs(id), choice);
    }
}

Theme MappingDialog::mappedTheme() const
{
    Package fitted{m_donor.machine, {themeWithSymbols(chosenLook(), m_mapping)}};
    if (const std::vector<int> &rows = m_document.machine().rows; rows != m_donor.machine.rows && !rows.empty())
        reshape(fitted, rows);
    fitted.themes[0][Section::Stage].erase("free_spin_skin");
    return fitted.themes[0];
}

} // namespace rw
