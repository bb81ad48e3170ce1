#include "editor/art/moment_field.h"

#include "core/theme/moments.h"
#include "qml/art/words.h"

#include <QMenu>

namespace rw {

QString momentsTitle(const std::vector<std::pair<std::string, std::string>> &known,
                     const std::vector<std::string> &moments)
{
    QStringList labels;
    for (const std::string &moment : moments) {
        const auto found = std::ranges::find(known, moment, &NamedScreen::first);
        const MomentKind *kind = kindOfMoment(moment);
        labels << qs(found != known.end() ? found->second : kind && kind->keyword == moment ? kind->label : moment);
    }
    return labels.join(", ");
}

MomentField::MomentField(const Document &document, Binding<std::vector<std::string>> binding)
    : m_document(document)
    , m_binding(std::move(binding))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &MomentField::fillMenu);
}

void MomentField::refresh()
{
    QString title = momentsTitle(momentsOf(m_document.machine(), m_document.look()), m_binding.get());
    constexpr int longest = 24;
    if (title.size() > longest)
        title = title.left(longest - 1) + "…";
    setText(title.replace('&', "&&"));
}

void MomentField::addMoment(QMenu &into, const std::string &moment, const QString &label)
{
    QAction *action = into.addAction(QString(label).replace('&', "&&"), this, [this, moment] {
        std::vector<std::string> moments = m_binding.get();
        // Idle is seldom meant together with another, so it gives way to the first that is ticked.
        if (moments == Clip().on)
            moments.clear();
        if (std::erase(moments, moment) == 0)
            moments.push_back(moment);
        if (!moments.empty())
            m_binding.set(moments, tr("Change the moments"));
    });
    action->setCheckable(true);
    action->setChecked(std::ranges::count(m_binding.get(), moment) > 0);
}

void MomentField::fillMenu()
{
    qDeleteAll(menu()->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu()->clear();
    const auto known = momentsOf(m_document.machine(), m_document.look());
    // Those that are ticked come first, and with them any that this machine does not have.
    const std::vector<std::string> ticked = m_binding.get();
    for (const std::string &moment : ticked)
        addMoment(*menu(), moment, momentsTitle(known, {moment}));
    menu()->addSeparator();
    QMenu *subjects = nullptr;
    for (const auto &[moment, label] : known) {
        const bool hasSubjects = kindOfMoment(moment)->subject != MomentKind::Subject::None;
        if (hasSubjects && subjectOfMoment(moment).empty()) {
            subjects = menu()->addMenu(qs(label));
            addMoment(*subjects, moment, tr("Any", "of a moment's subjects"));
            subjects->addSeparator();
        } else if (hasSubjects || std::ranges::count(ticked, moment) == 0) {
            addMoment(hasSubjects ? *subjects : *menu(), moment, qs(label));
        }
    }
}

} // namespace rw
