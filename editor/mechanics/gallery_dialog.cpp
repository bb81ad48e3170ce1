#include "editor/mechanics/gallery_dialog.h"

#include "editor/exchange/report/part_words.h"
#include "editor/mechanics/card_picture.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "qml/art/words.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>

namespace rw {

std::optional<Place> GalleryDialog::run(QWidget *parent, Bench &bench)
{
    GalleryDialog dialog(parent, bench);
    dialog.exec();
    return dialog.m_added;
}

GalleryDialog::GalleryDialog(QWidget *parent, Bench &bench)
    : QDialog(parent)
    , m_bench(bench)
{
    constexpr int perRow = 3;
    // In the order of Example.
    const std::pair<QString, QString> cards[] = {
        {tr("Sticky wilds"), tr("Free spins in which every wild stays where it lands.")},
        {tr("Walking wilds"), tr("Free spins in which wilds step one reel to the left.")},
        {tr("Thrown wilds"), tr("Now and then, wilds fly onto the reels.")},
        {tr("Mystery symbols"), tr("They all open as the same symbol.")},
        {tr("Changing heights"), tr("The reels draw their rows, and the ways change.")},
        {tr("Multiplier bombs"), tr("Their values add up and multiply the win.")},
        {tr("A growing multiplier"), tr("It rises with each cascade or free spin.")},
        {tr("A book symbol"), tr("Free spins in which a drawn symbol pays on every line.")},
        {tr("A collector"), tr("It pays the values of all the coins in view.")},
        {tr("Bonus buy"), tr("The player pays to start the free spins at once.")},
        {tr("Ante bet"), tr("A quarter more stake, for more scatters.")},
        {tr("Jackpot"), tr("A rare prize, with a pot that every round feeds.")}};
    setWindowTitle(tr("Add a mechanic"));
    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setWidget(new QWidget);
    auto *grid = new QGridLayout(area->widget());
    grid->setContentsMargins({});
    grid->setSpacing(8);
    for (int index = 0; const auto &[title, summary] : cards) {
        grid->addWidget(makeCard(Example(index), title, summary), index / perRow, index % perRow);
        grid->setColumnStretch(index++ % perRow, 1);
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *column = new QVBoxLayout(this);
    column->addWidget(hintLabel(tr("Each card adds a working example to your machine, with the symbols and stops that "
                                   "it needs, in one undo step. “Show me” adds it and plays it.")));
    column->addWidget(area, 1);
    column->addWidget(buttons);
    resize(QSize(1200, 610).boundedTo(screen()->availableSize()));
}

QWidget *GalleryDialog::makeCard(Example example, const QString &title, const QString &summary)
{
    const QString refusal = qs(refusalOf(m_bench.document().machine(), example));
    auto *card = new QFrame;
    card->setObjectName("mechanicCard");
    auto *picture = new QLabel;
    picture->setPixmap(cardPicture(m_bench.document(), example));
    picture->setEnabled(refusal.isEmpty());
    auto *heading = new QLabel(title);
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setWordWrap(true);
    QLabel *text = hintLabel(refusal.isEmpty() ? summary : refusal);
    text->setAlignment(Qt::AlignTop);
    if (!refusal.isEmpty())
        setTextColour(*text, warningColour());

    auto *grid = new QGridLayout(card);
    grid->setVerticalSpacing(3);
    grid->addWidget(picture, 0, 0, 3, 1);
    grid->addWidget(heading, 0, 1, 1, 2);
    grid->addWidget(text, 1, 1, 1, 2);
    grid->setRowStretch(1, 1);
    for (const bool plays : {false, true}) {
        auto *button = new QPushButton(icon(plays ? "play" : "add"), plays ? tr("Show me") : tr("Add"));
        button->setObjectName(QString(plays ? "showExample-%1" : "addExample-%1").arg(int(example)));
        button->setAccessibleDescription(title);
        button->setAutoDefault(false);
        button->setEnabled(refusal.isEmpty());
        connect(button, &QPushButton::clicked, this, [this, example, title, plays] { add(example, title, plays); });
        grid->addWidget(button, 2, plays ? 2 : 1);
        grid->setColumnStretch(plays ? 2 : 1, 1);
    }
    return card;
}

void GalleryDialog::add(Example example, const QString &title, bool thenPlay)
{
    Document &document = m_bench.document();
    const Document::Snapshot before = document.snapshot();
    AddedExample added;
    std::optional<Scenario> round;
    const bool finished = runWithProgress(this, title, [&](Job &job) {
        added = withExample(before->machine, example, job);
        Wager wager = added.machine.defaultWager();
        wager.mode = added.mode;
        if (thenPlay)
            round = roundShowing(compileGame(added.machine, wager), added.shows, job);
    });
    // The file may have been changed on disk meanwhile.
    if (!finished || document.machine() != before->machine)
        return;
    document.editMachine(tr("Add “%1”").arg(title), [&](Machine &machine) { machine = added.machine; });
    m_added = Place{{}, added.spin, added.steps};
    accept();
    QString notice =
        tr("Added “%1” to: %2. The RTP has changed; “Balance to a target” brings it back.")
            .arg(title, qs(spinTitle(added.machine, {added.spin.feature, added.machine.findMode(added.mode)})));
    if (thenPlay && !round)
        notice += ' ' + tr("No such round came up in the time allowed.");
    emit document.notice(notice);
    // Last, so that a notice of its own is seen.
    if (round)
        m_bench.adopt({title.toStdString(), round->record, round->win});
}

} // namespace rw
