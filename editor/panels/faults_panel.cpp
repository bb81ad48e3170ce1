#include "editor/panels/faults_panel.h"

#include "editor/widgets/appearance.h"
#include "qml/art/words.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace rw {

FaultsPanel::FaultsPanel(Document &document, const Analyst &analyst, const Storage &storage)
    : Panel(document)
    , m_analyst(analyst)
    , m_storage(storage)
    , m_list(new QListWidget)
{
    m_list->setObjectName("faultList");
    m_list->setWordWrap(true);
    m_list->setSpacing(2);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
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
        new QListWidgetItem(icon(fault.severity == Severity::Error ? "error" : "warning"), qs(fault.describe()),
                            m_list);
    if (m_faults.empty())
        (new QListWidgetItem(icon("ok"), tr("No errors and no warnings"), m_list))->setFlags(Qt::ItemIsEnabled);
}

} // namespace rw
