#include "editor/art/import_dialog.h"

#include "editor/art/import_lists.h"
#include "editor/art/import_preview.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QVBoxLayout>

namespace rw {

ImportDialog::ImportDialog(QWidget *parent, Document::Snapshot package, Intake &intake)
    : QDialog(parent)
    , m_package(std::move(package))
    , m_intake(intake)
    , m_pieces(new PieceList)
    , m_roles(new RoleList(intake))
    , m_preview(new ImportPreview)
    , m_summary(new QLabel(tr("Reading the files")))
{
    setWindowTitle(tr("Import art"));
    m_pool.setMaxThreadCount(1);
    m_summary->setObjectName("importSummary");
    auto *sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->addWidget(pieceSide());
    sides->addWidget(roleSide());
    sides->setSizes({680, 540});

    auto *evenOut = new QCheckBox(tr("Trim and even out the symbols"));
    evenOut->setObjectName("evenOut");
    evenOut->setChecked(intake.evensOut);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    buttons->button(QDialogButtonBox::Ok)->setObjectName("import");
    auto *foot = new QHBoxLayout;
    foot->addWidget(evenOut);
    foot->addWidget(buttons, 1);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_summary);
    column->addWidget(sides, 1);
    column->addLayout(foot);
    resize(QSize(1320, 840).boundedTo(screen()->availableSize() - QSize(40, 70)));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(evenOut, &QCheckBox::toggled, this, [this](bool on) {
        m_intake.evensOut = on;
        refresh();
    });
    connect(m_roles, &RoleList::dropped, this, [this](size_t row, const Role &role) {
        m_intake.pair(row, role);
        refresh();
    });
    connect(m_roles, &QTreeWidget::itemDoubleClicked, this, &ImportDialog::pairSelected);
    for (QTreeWidget *list : std::initializer_list<QTreeWidget *>{m_pieces, m_roles})
        connect(list, &QTreeWidget::itemSelectionChanged, this, &ImportDialog::refreshButtons);
    refresh();
}

ImportDialog::~ImportDialog()
{
    m_pieces->disconnect(this);
    m_roles->disconnect(this);
    m_job->cancel();
    m_pool.waitForDone();
}

QPushButton *ImportDialog::addButton(QLayout &row, const QString &name, const QString &text, const QString &tip,
                                     const std::function<void()> &act)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    row.addWidget(button);
    return button;
}

QWidget *ImportDialog::pieceSide()
{
    auto *row = new QHBoxLayout;
    m_newSymbol = addButton(*row, "newSymbol", tr("New symbol"),
                            tr("Adds a symbol that is named after the file. Put it on the strips afterwards."),
                            [this] { forSelected([this](size_t each) { m_intake.makeSymbol(each); }); });
    m_newPart = addButton(*row, "newPart", tr("New part"), tr("Adds the picture to the stage, beside the reels"),
                          [this] { forSelected([this](size_t each) { m_intake.makePart(each); }); });
    m_takeApart = addButton(*row, "takeApart", tr("Take apart"),
                            tr("Gives each numbered file, or each frame, a row of its own"), [this] { takeApart(); });
    m_leaveOut = addButton(*row, "leaveOut", tr("Leave it out"), {},
                           [this] { forSelected([this](size_t each) { m_intake.pair(each, {}); }); });
    row->addStretch();
    auto *side = new QWidget;
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(m_pieces, 1);
    column->addLayout(row);
    return side;
}

QWidget *ImportDialog::roleSide()
{
    auto *filter = new QLineEdit;
    filter->setObjectName("roleFilter");
    filter->setPlaceholderText(tr("Find a place"));
    filter->setClearButtonEnabled(true);
    connect(filter, &QLineEdit::textChanged, m_roles, &RoleList::setFilter);
    auto *row = new QHBoxLayout;
    row->addWidget(filter, 1);
    m_pair = addButton(*row, "pair", tr("Pair"), tr("Uses the selected file for the selected place"),
                       [this] { pairSelected(); });
    auto *places = new QWidget;
    auto *column = new QVBoxLayout(places);
    column->setContentsMargins({});
    column->addWidget(m_roles, 1);
    column->addLayout(row);
    auto *side = new QSplitter(Qt::Vertical);
    side->setChildrenCollapsible(false);
    side->addWidget(m_preview);
    side->addWidget(places);
    side->setSizes({360, 380});
    return side;
}

void ImportDialog::forSelected(const std::function<void(size_t)> &change)
{
    std::vector<size_t> rows = m_pieces->selectedRows();
    // A still makes its symbol first, and its animations then find that.
    std::ranges::stable_sort(rows, {}, [this](size_t row) { return m_intake.rows()[row].piece->moves(); });
    std::ranges::for_each(rows, change);
    refresh();
}

void ImportDialog::pairSelected()
{
    if (m_pair->isEnabled())
        forSelected([this](size_t row) { m_intake.pair(row, m_roles->roleOf(m_roles->currentItem())); });
}

void ImportDialog::takeApart()
{
    const size_t row = m_pieces->selectedRows().front();
    std::vector<ArtPiece> pieces;
    if (runWithProgress(this, tr("Reading the files"),
                        [&](Job & /*job*/) { pieces = takenApart(*m_intake.rows()[row].piece); })) {
        m_intake.replace(row, std::move(pieces));
        refresh();
    }
}

void ImportDialog::refreshButtons()
{
    const std::vector<size_t> rows = m_pieces->selectedRows();
    const bool hasPicture =
        std::ranges::any_of(rows, [this](size_t row) { return m_intake.suits(row, {Role::Kind::Symbol}); });
    const Role role = m_roles->roleOf(m_roles->currentItem());
    m_newSymbol->setEnabled(hasPicture);
    m_newPart->setEnabled(hasPicture);
    m_takeApart->setEnabled(rows.size() == 1 && m_intake.rows()[rows[0]].piece->moves());
    m_leaveOut->setEnabled(std::ranges::any_of(rows, [this](size_t row) { return bool(m_intake.rows()[row].role); }));
    m_pair->setEnabled(rows.size() == 1 && role && m_intake.suits(rows[0], role));
}

void ImportDialog::refresh()
{
    {
        // The lists tell of their selections while they are rebuilt.
        const QSignalBlocker quietPieces(m_pieces), quietRoles(m_roles);
        m_pieces->showRows(m_intake.rows(), {});
        m_roles->refresh();
    }
    refreshButtons();
    std::exchange(m_job, std::make_shared<Job>())->cancel();
    m_pool.start([this, job = m_job, intake = m_intake] {
        try {
            QMetaObject::invokeMethod(
                this,
                [this, job, outcome = carryOut(intake, *m_package, *job)] {
                    if (!job->isCancelled())
                        showOutcome(outcome);
                },
                Qt::QueuedConnection);
        } catch (const Cancelled &) {
            // A later pairing has taken over.
        } catch (const Error &) {
            // The preview stays as it was, and Import names the cause.
        }
    });
}

void ImportDialog::showOutcome(const IntakeOutcome &outcome)
{
    m_pieces->showRows(m_intake.rows(), outcome.changes);
    m_summary->setText(tr("Files that have a place: %1 of %2. To change one, drag it to a place on the right.")
                           .arg(outcome.usedFiles())
                           .arg(outcome.files.size()));
    m_preview->showPackage(std::make_shared<Package>(outcome.package), m_intake.themeId());
}

} // namespace rw
