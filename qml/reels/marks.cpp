#include "qml/reels/marks.h"

namespace rw {

void Marks::show(const std::vector<Mark> &marks)
{
    const bool recounted = marks.size() != m_views.size();
    for (; m_views.size() > marks.size(); m_views.pop_back())
        m_views.back()->deleteLater();
    while (m_views.size() < marks.size())
        m_views.push_back(new MarkView(this));
    for (size_t index = 0; index < marks.size(); ++index) {
        static_cast<Mark &>(*m_views[index]) = marks[index];
        emit m_views[index]->changed();
    }
    if (recounted)
        emit countChanged();
}

} // namespace rw
