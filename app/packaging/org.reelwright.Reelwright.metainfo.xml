<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.reelwright.Reelwright</id>
  <name>Reelwright</name>
  <summary>Design and play slot machines</summary>
  <summary xml:lang="de">Spielautomaten entwerfen und spielen</summary>
  <summary xml:lang="es">Diseña tragaperras y juega con ellas</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Build reel strips, pay tables, bonus rounds and themes in an editor that shows the exact return to player as you
      type. Force any outcome, balance to a target, and print the PAR sheet.
    </p>
    <p>The player comes with six machines. All money is fictional.</p>
  </description>
  <launchable type="desktop-id">org.reelwright.Editor.desktop</launchable>
  <launchable type="desktop-id">org.reelwright.Player.desktop</launchable>
  <icon type="stock">org.reelwright.Editor</icon>
  <categories>
    <category>Game</category>
    <category>Development</category>
  </categories>
  <provides>
    <binary>reelwright</binary>
    <mediatype>application/x-reelwright-machine</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
