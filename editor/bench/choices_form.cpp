#include "editor/bench/choices_form.h"

#include "core/base/text.h"
#include "core/features/choice/choice.h"
#include "editor/exchange/report/part_words.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace rw {
namespace {

void nameChoice(std::map<int, int> &choices, int key, int value)
{
    if (value < 0)
        choices.erase(key);
    else
        choices[key] = value;
}

std::vector<const SpinRules *> everyPlayedSpin(const Game &game)
{
    std::vector<const SpinRules *> all;
    for (const int feature : game.spins())
        std::ranges::copy(game.spinOf(feature).playedSpins(), std::back_inserter(all));
    return all;
}

QLabel *plainLabel(const std::string &text)
{
    auto *label = new QLabel(qs(text));
    label->setTextFormat(Qt::PlainText);
    return label;
}

} // namespace

ChoicesForm::ChoicesForm(Bench &bench)
    : m_bench(bench)
    , m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins({});
    m_rows->setVerticalSpacing(5);
    m_rows->setRowWrapPolicy(QFormLayout::WrapLongRows);
}

bool ChoicesForm::isEmpty() const
{
    return m_rows->rowCount() == 0;
}

void ChoicesForm::rebuild()
{
    const Session &session = m_bench.session();
    while (!isEmpty())
        m_rows->removeRow(0);
    m_choices = {};
    m_game.reset();
    if (!session.game())
        return;
    m_mode = session.machine().findMode(m_mode) < 0 ? std::string() : m_mode;
    addModes();
    try {
        m_game = compileGame(session.machine(), {session.wager().lines, session.wager().bet, m_mode});
    } catch (const Error &error) {
        emit m_bench.document().notice(qs(error.what()));
        return;
    }
    for (const int feature : m_game->spins())
        addVariants(feature);
    addHeights();
    addSpecial();
    for (int feature = 0; feature < m_game->designedFeatures(); ++feature)
        addOptions(feature);
}

QComboBox *ChoicesForm::makeList(const QString &name, const QStringList &entries,
                                 const std::function<void(int)> &choose)
{
    auto *list = new QComboBox;
    list->setObjectName(name);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->addItems(QStringList{tr("by chance")} + entries);
    connect(list, &QComboBox::activated, this, [choose](int index) { choose(index - 1); });
    return list;
}

void ChoicesForm::addModes()
{
    const Machine &machine = m_bench.session().machine();
    if (machine.modes.empty())
        return;
    QStringList titles;
    for (const BetMode &mode : machine.modes)
        titles << qs(modeTitle(mode));
    QComboBox *list = makeList("forcedMode", titles, [this, modes = machine.modes](int index) {
        m_mode = index < 0 ? std::string() : modes[size_t(index)].id;
        // It deletes this list.
        QMetaObject::invokeMethod(this, &ChoicesForm::rebuild, Qt::QueuedConnection);
    });
    list->setItemText(0, tr("Without a mode"));
    list->setCurrentIndex(machine.findMode(m_mode) + 1);
    m_rows->addRow(tr("Mode"), list);
}

void ChoicesForm::addVariants(int feature)
{
    QStringList titles;
    for (const SpinRules &variant : m_game->spinOf(feature).variants.values)
        titles << qs(variantTitle(variant.name, int(titles.size())));
    if (titles.isEmpty() || (feature < 0 && !m_game->bought.empty()))
        return;
    m_rows->addRow(plainLabel(spinTitle(m_bench.session().machine(), feature)),
                   makeList(QString("forcedVariant-%1").arg(feature + 1), titles,
                            [this, feature](int index) { nameChoice(m_choices.variants, feature, index); }));
}

void ChoicesForm::addHeights()
{
    constexpr int perRow = 3;
    std::map<int, std::set<int>> byReel;
    for (const SpinRules *spin : everyPlayedSpin(*m_game)) {
        for (int reel = 0; const Lottery<int> &lottery : spin->parts.heights)
            byReel[reel++].insert(lottery.values.begin(), lottery.values.end());
    }
    if (byReel.empty())
        return;
    auto *grid = new QGridLayout;
    grid->setSpacing(3);
    for (const auto &[reel, heights] : byReel) {
        QStringList titles;
        for (const int height : heights)
            titles << QString::number(height);
        QComboBox *list = makeList(QString("forcedHeight-%1").arg(reel), titles, [this, key = reel, titles](int index) {
            nameChoice(m_choices.heights, key, index < 0 ? -1 : titles[index].toInt());
        });
        list->setItemText(0, tr("Reel %1").arg(reel + 1));
        list->setAccessibleName(list->itemText(0));
        grid->addWidget(list, reel / perRow, reel % perRow);
    }
    m_rows->addRow(tr("Heights"), grid);
}

void ChoicesForm::addSpecial()
{
    QStringList ids;
    for (const SpinRules *spin : everyPlayedSpin(*m_game)) {
        for (const PayRule &rule : spin->rules) {
            for (const SymbolIndex symbol : rule.specials.values)
                ids << qs(spin->symbols[symbol].id);
        }
    }
    ids.removeDuplicates();
    if (ids.isEmpty())
        return;
    QComboBox *list =
        makeList("forcedSpecial", ids, [this, ids](int index) { m_choices.special = ids.value(index).toStdString(); });
    for (int index = 0; index < ids.size(); ++index)
        list->setItemIcon(index + 1, m_bench.document().symbolPixmap(ids[index].toStdString(), 24));
    m_rows->addRow(tr("Special symbol"), list);
}

void ChoicesForm::addOptions(int feature)
{
    const FeatureRules &rules = m_game->features[size_t(feature)];
    const auto *choice = dynamic_cast<const ChoiceRules *>(rules.bonus());
    if (!choice)
        return;
    QStringList titles;
    for (int option = 0; option < std::ssize(choice->options); ++option)
        titles << qs(choice->describe(option));
    m_rows->addRow(plainLabel(rules.name),
                   makeList(QString("forcedOption-%1").arg(feature), titles,
                            [this, feature](int index) { nameChoice(m_choices.options, feature, index); }));
}

} // namespace rw
