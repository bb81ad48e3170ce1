#include "editor/editions/edition_box.h"

#include "core/base/text.h"
#include "core/formats/editions.h"
#include "editor/document/document.h"
#include "editor/editions/edition_edits.h"
#include "editor/widgets/typing.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QToolBar>

namespace rw {

void addEditionBox(QToolBar &bar, Document &document)
{
    auto *box = new QComboBox;
    box->setObjectName("editionBox");
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setToolTip(qs(tr("The edition that the panels edit and the preview plays")));
    QAction *place = bar.addWidget(box);
    place->setVisible(false);
    QObject::connect(box, &QComboBox::activated, box, [box, &document](int index) {
        const std::string id = box->itemData(index).toString().toStdString();
        finishTyping();
        document.showEdition(id);
    });
    QObject::connect(&document, &Document::mathsChanged, box, [box, place, &document] {
        box->clear();
        box->addItem(editionTitle({}), QString());
        for (const std::string &id : editionIds(document.package()))
            box->addItem(qs(tr("Edition: %1").arg(id)), qs(id));
        box->setCurrentIndex(std::max(0, box->findData(qs(document.package().edition()))));
        place->setVisible(box->count() > 1);
    });
}

} // namespace rw
