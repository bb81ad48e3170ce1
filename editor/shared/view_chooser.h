#pragma once

#include "editor/document/document.h"

#include <QComboBox>

namespace rw {

/// Chooses whose wins are shown: the whole round's, the paid spin's or one feature's.
class ViewChooser : public QComboBox
{
    Q_OBJECT

public:
    static constexpr int furtherView = -3;

    /// `further` is the title of a last entry, if there is to be one.
    ViewChooser(const QString &name, const Document &document, QString further = {});

    /// As oddsView() takes it, or `furtherView`.
    int chosen() const { return currentData().toInt(); }

private:
    void relist();

    const Document &m_document;
    QString m_further;
    std::vector<std::string> m_features;
};

} // namespace rw
