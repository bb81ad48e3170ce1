#include "editor/shared/view_chooser.h"

#include "core/review/odds_view.h"
#include "qml/art/words.h"

namespace rw {

ViewChooser::ViewChooser(const QString &name, const Document &document, QString further)
    : m_document(document)
    , m_further(std::move(further))
{
    setObjectName(name);
    setAccessibleName(tr("Whose wins are shown"));
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    relist();
    connect(&document, &Document::mathsChanged, this, &ViewChooser::relist);
    connect(&document, &Document::replaced, this, [this] { setCurrentIndex(0); });
}

void ViewChooser::relist()
{
    const std::vector<std::string> before = std::exchange(m_features, m_document.machine().featureNames());
    if (count() > 0 && before == m_features)
        return;
    const QString title = currentText();
    const int place = currentIndex();
    clear();
    addItem(tr("The whole round"), wholeRoundView);
    addItem(tr("The paid spin alone"), paidSpinView);
    for (int feature = 0; const std::string &name : m_features)
        addItem(tr("“%1” alone, once started").arg(qs(name)), feature++);
    if (!m_further.isEmpty())
        addItem(m_further, furtherView);
    // A feature that was renamed keeps its place.
    const int same = findText(title);
    setCurrentIndex(std::max(same < 0 && before.size() == m_features.size() ? place : same, 0));
}

} // namespace rw
