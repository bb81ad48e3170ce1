#include "editor/figures/faults_panel.h"

#include "editor/widgets/appearance.h"
#include "editor/widgets/message_list.h"
#include "qml/art/words.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace rw {

namespace {

/// Names a reel, a line or a rule as the panels do, where the fault's path would count from 0.
QString inWords(const Fault &fault, const Place &place)
{
    const bool isNumbered = fault.file.empty() && place.spin == SpinId() && place.steps.size() > 1;
    const QString message = qs(fault.message);
    if (isNumbered && place.step(0) == "reels" && place.steps.size() > 2)
        return FaultsPanel::tr("Reel %1, stop %2: %3").arg(place.number(1) + 1).arg(place.number(2)).arg(message);
    if (isNumbered && place.step(0) == "reels")
        return FaultsPanel::tr("Reel %1: %2").arg(place.number(1) + 1).arg(message);
    if (isNumbered && place.step(0) == "lines")
        return FaultsPanel::tr("Line %1: %2").arg(place.number(1) + 1).arg(message);
    if (isNumbered && place.step(0) == "pays")
        return FaultsPanel::tr("Rule %1: %2").arg(place.number(1)).arg(message);
    return qs(fault.describe());
}

} // namespace

FaultsPanel::FaultsPanel(Document &document, const Analyst &analyst, const Storage &storage)
    : Panel(document)
    , m_analyst(analyst)
    , m_storage(storage)
    , m_list(messageList("faultList"))
{
    column().addWidget(m_list);
    const auto jump = [this](const QModelIndex &index) {
        if (index.row() < std::ssize(m_faults))
            emit placeWanted(Place::of(m_faults[size_t(index.row())], this->document().package()));
    };
    connect(m_list, &QListWidget::clicked, this, jump);
    connect(m_list, &QListWidget::activated, this, jump);
    connect(&analyst, &Analyst::faultsUpdated, this, &FaultsPanel::refresh);
    connect(&storage, &Storage::moved, this, &FaultsPanel::refresh);
}

void FaultsPanel::refresh()
{
    m_faults = m_analyst.faults();
    const Faults live = m_faults;
    for (const Fault &fault : m_storage.readFaults()) {
        if (std::ranges::none_of(
                live, [&](const Fault &other) { return other.path == fault.path && other.message == fault.message; }))
            m_faults.push_back(fault);
    }
    m_list->clear();
    for (const Fault &fault : m_faults)
        new QListWidgetItem(icon(fault.severity == Severity::Error ? "error" : "warning"),
                            inWords(fault, Place::of(fault, document().package())), m_list);
    if (m_faults.empty())
        (new QListWidgetItem(icon("ok"), tr("No errors and no warnings"), m_list))->setFlags(Qt::ItemIsEnabled);
}

} // namespace rw
