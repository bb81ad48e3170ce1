#pragma once

#include "editor/art/property_fields.h"

#include <QPushButton>

namespace rw {

/// A button that shows a picture, sound or font of the theme. It takes one from its menu, from disk, or from a drop.
class FileField : public QPushButton
{
    Q_OBJECT

public:
    FileField(Document &document, PropertySpec spec, PropertyOwner owner);
    void refresh();

private:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void fillMenu();
    void choose(const std::string &value);
    void import(const QString &path);

    Document &m_document;
    PropertySpec m_spec;
    PropertyOwner m_owner;
    std::pair<std::string, AssetRef> m_shown;
};

/// A small picture of one of the theme's files, or an icon for its kind.
QIcon fileIcon(const Document &document, const std::string &file, int side);

} // namespace rw
